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

Json toJson(const HeldOutResult& result) {
    const auto orNull = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
    const Confusion& counts = result.confusion;
    return {{"auprc", orNull(result.auprc)},   {"auroc", orNull(result.auroc)}, {"f1", counts.f1()},
            {"precision", counts.precision()}, {"recall", counts.recall()},     {"prevalence", result.prevalence()},
            {"tokens", result.tokens()},       {"documents", result.documents}, {"tp", counts.truePositives},
            {"fp", counts.falsePositives},     {"fn", counts.falseNegatives},   {"tn", counts.trueNegatives}};
}

void printMetrics(Console& console, const HeldOutResult& result) {
    const auto shown = [](std::optional<double> value) { return value ? decimal(*value) : "undefined"; };
    console.printRow("documents",
                     std::to_string(result.documents) + " (" + std::to_string(result.tokens()) + " tokens)");
    console.printRow("AUPRC", shown(result.auprc) + " (chance is " + decimal(result.prevalence()) + ")");
    console.printRow("AUROC", shown(result.auroc));
    console.printRow("precision", decimal(result.confusion.precision()));
    console.printRow("recall", decimal(result.confusion.recall()));
    console.printRow("F1", decimal(result.confusion.f1()));
}

void runTrain(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    if (!arguments.detector.empty()) {
        checkOutputFile(arguments.detector);
    }
    const Detector detector = trainProject(project, arguments.trainOptions(), console.job());
    if (!arguments.detector.empty()) {
        saveDetector(detector, arguments.detector);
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
    const Project project = Project::open(arguments.project);
    const ScoreResult first = arguments.detector.empty()
                                  ? scoreProject(project, console.job())
                                  : adoptDetector(project, std::filesystem::path(arguments.detector), console.job());
    const ScoreResult result = probeAgain(project, first, arguments.engine(), console.job());
    if (arguments.json) {
        console.print({{"scored", result.scored}, {"not_probed", result.unprobed}});
    } else {
        console.out() << "Pairs scored: " << result.scored << ", not probed: " << result.unprobed << '\n';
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
    const Explanation explanation = scorer.explain(result.document, arguments.token);
    const Span span = result.tokens.at(arguments.token).span;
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
