#include "app/cli/commands.h"
#include "core/evidence/catalogue.h"
#include "core/text/offsets.h"
#include "core/workflow/results.h"
#include "core/workflow/scorer.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <ostream>

namespace revprobe::cli {
namespace {

void printExplanation(Console& console, const Explanation& explanation, std::size_t top) {
    const auto line = [&](double shap, const std::string& name) -> std::ostream& {
        return console.out() << std::right << std::setw(8) << (shap >= 0 ? "+" : "") + decimal(shap) << "  " << name;
    };
    console.out() << "\nLog-odds, from the base value to the margin:\n";
    line(explanation.base, "base value") << '\n';
    double rest = 0;
    for (std::size_t i = 0; i < explanation.contributions.size(); ++i) {
        const auto& [feature, value, shap] = explanation.contributions[i];
        if (i < top) {
            line(shap, feature) << " = " << std::setprecision(4) << value << "  ("
                                << describeFeature(feature).meaning.text() << ")\n";
        } else {
            rest += shap;
        }
    }
    if (top < explanation.contributions.size()) {
        line(rest, std::to_string(explanation.contributions.size() - top) + " other features") << '\n';
    }
    line(explanation.margin, "margin") << '\n';
}

} // namespace

Json labelsToJson(const Metrics& metrics) {
    if (!metrics.reviewed) {
        return {};
    }
    return {{"reviewed", *metrics.reviewed}, {"imported", metrics.documents - *metrics.reviewed}};
}

Json toJson(const Metrics& result) {
    const auto orNull = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
    const Confusion& counts = result.confusion;
    return {{"auprc", orNull(result.auprc.value)},
            {"auroc", orNull(result.auroc.value)},
            {"f1", counts.f1()},
            {"precision", counts.precision()},
            {"recall", counts.recall()},
            {"prevalence", result.prevalence()},
            {"tokens", result.items},
            {"documents", result.documents},
            {"tp", counts.truePositives},
            {"fp", counts.falsePositives},
            {"fn", counts.falseNegatives},
            {"tn", counts.trueNegatives},
            {"labels", labelsToJson(result)}};
}

void printMetrics(Console& console, const Metrics& result) {
    const auto shown = [](std::optional<double> value) { return value ? decimal(*value) : "undefined"; };
    console.printRow("documents", std::to_string(result.documents) + " (" + std::to_string(result.items) + " tokens)");
    console.printRow("AUPRC", shown(result.auprc.value) + " (chance is " + decimal(result.prevalence()) + ")");
    console.printRow("AUROC", shown(result.auroc.value));
    console.printRow("precision", decimal(result.confusion.precision()));
    console.printRow("recall", decimal(result.confusion.recall()));
    console.printRow("F1", decimal(result.confusion.f1()));
    console.out() << result.labelsUsed().text() << '\n';
}

void runTrain(const Arguments& arguments, Console& console) {
    Engine engine;
    const Project project = Project::open(arguments.project);
    if (!arguments.detector.empty()) {
        checkOutputFile(arguments.detector);
    }
    const Detector detector = trainProject(engine, project, arguments.trainOptions(), console.job());
    if (!arguments.detector.empty()) {
        saveDetector(detector, arguments.detector);
    }
    if (Scorer::require(project).stored().origin == DetectorOrigin::BuiltIn && !arguments.json) {
        console.out() << "The project is scored with the built-in detector.\n";
        return;
    }
    printTraining(console, detector, arguments.json);
}

void printTraining(Console& console, const Detector& detector, bool asJson) {
    const Assessment heldOut = detector.heldOut.value_or(Assessment());
    if (asJson) {
        console.print({{"features", detector.featureSet},
                       {"feature_count", detector.columns.size()},
                       {"classifier", detector.settings.classifier},
                       {"threshold", detector.threshold},
                       {"out_of_fold", toJson(detector.outOfFold)},
                       {"thresholds", thresholdsToJson(heldOut)}});
        return;
    }
    console.out() << "Trained on " << detector.featureSet << " (" << detector.columns.size()
                  << " features). Out-of-fold results:\n";
    printMetrics(console, detector.outOfFold);
    if (heldOut.twinAuroc) {
        console.printRow("twin AUROC", decimal(*heldOut.twinAuroc));
    }
    console.printRow("threshold", decimal(detector.threshold) + " (chosen on these documents; `evaluate` tests it)");
    for (const ThresholdResult& at : heldOut.thresholds) {
        console.out() << "  " << at.threshold.name << ": " << decimal(at.threshold.value) << ", precision "
                      << decimal(at.tokens.precision()) << ", recall " << decimal(at.tokens.recall()) << '\n';
    }
}

void runScore(const Arguments& arguments, Console& console) {
    Engine engine;
    const Project project = Project::open(arguments.project);
    if (auto probing = arguments.upgrade ? probingForBuiltIn(project) : std::nullopt) {
        probing->runtime = arguments.runtime();
        probeProject(engine, project, *probing, console.job());
    }
    const ScoreResult first = arguments.detector.empty()
                                  ? scoreWithNewest(project, console.job())
                                  : adoptDetector(project, std::filesystem::path(arguments.detector), console.job());
    const ScoreResult result = probeAgain(engine, project, first, arguments.runtime(), console.job());
    if (arguments.json) {
        console.print(
            {{"scored", result.scored}, {"not_probed", result.unprobed}, {"cannot_check", result.uncheckable}});
    } else {
        console.out() << "Pairs scored: " << result.scored << ", not probed: " << result.unprobed
                      << (result.uncheckable > 0 ? ", cannot be checked: " + std::to_string(result.uncheckable) : "")
                      << '\n';
    }
}

void runExplain(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    const auto key = project.documents().find(arguments.document);
    if (!key) {
        throw Error("%1: no document has the id \"%2\".", project.file(), arguments.document);
    }
    const Scorer scorer = Scorer::require(project);
    const DocumentResult result = DocumentResult::load(project, *key);
    const auto explainer = scorer.explainerOf(result);
    if (!explainer) {
        throw Error("Document %1 is not scored. Probe and score the project first.", arguments.document);
    }
    if (arguments.token >= result.scores.size()) {
        throw Error("Document %1 has no token %2: its tokens are numbered 0 to %3.", arguments.document,
                    arguments.token, result.scores.size() - 1);
    }
    const Explanation explanation = explainer->explain(arguments.token);
    const Span span = explanation.span;
    const std::string text(TextOffsets(result.document.content.summary).slice(span));
    const bool flagged = explanation.score >= scorer.threshold();
    if (!arguments.json) {
        console.printRow("token", Json(text).dump());
        console.printRow("score", decimal(explanation.score) + (flagged ? ", flagged" : ", not flagged") +
                                      (result.fold ? " (out-of-fold)" : ""));
        printExplanation(console, explanation, arguments.top);
        return;
    }
    Json contributions = Json::array();
    for (const auto& [feature, value, shap] : explanation.contributions) {
        const FeatureDescription description = describeFeature(feature);
        contributions.push_back({{"feature", feature},
                                 {"group", keyOf(description.group)},
                                 {"value", value},
                                 {"shap", shap},
                                 {"meaning", description.meaning.text()}});
    }
    console.print({{"doc", arguments.document},
                   {"token", arguments.token},
                   {"text", text},
                   {"start", span.start},
                   {"end", span.end},
                   {"base", explanation.base},
                   {"margin", explanation.margin},
                   {"score", explanation.score},
                   {"flagged", flagged},
                   {"out_of_fold", result.fold.has_value()},
                   {"contributions", contributions}});
}

} // namespace revprobe::cli
