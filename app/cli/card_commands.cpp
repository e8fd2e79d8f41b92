#include "app/cli/commands.h"
#include "core/detector/detector_file.h"
#include "core/engine/built_in.h"
#include "core/engine/card.h"
#include "core/engine/models.h"
#include "core/workflow/training/assess.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace revprobe::cli {
namespace {

Json thresholdToJson(const ThresholdResult& result) {
    Json byType = Json::object();
    for (const auto& [type, found] : result.foundByType) {
        byType[type] = toJson(found);
    }
    return {{"threshold", result.threshold.value},      {"precision", result.tokens.precision()},
            {"recall", result.tokens.recall()},         {"errors_found", toJson(result.errorsFound)},
            {"flags_right", toJson(result.flagsRight)}, {"errors_found_by_type", byType}};
}

Detector detectorForCard(const Arguments& arguments, const Job& job) {
    if (!arguments.detector.empty()) {
        return readDetector(arguments.detector);
    }
    if (!arguments.project.empty()) {
        return detectorOf(Project::open(arguments.project)).detector;
    }
    const std::string model = arguments.model.empty() ? defaultModel : resolveModelName(arguments.model);
    if (const Detector* shipped = shippedDetectorFor(model)) {
        return *shipped;
    }
    return requireBuiltInDetector({model, isOnDisk({model}) ? fetchModel({model}, job).revision : std::string()});
}

} // namespace

Json toJson(const Share& share) {
    return {{"count", share.part}, {"of", share.whole}, {"share", share.value()}};
}

Json toJson(const Assessment& assessment) {
    Json json = toJson(assessment.tokens);
    json.update({{"twin_auroc", assessment.twinAuroc ? Json(*assessment.twinAuroc) : Json()},
                 {"mean_score", assessment.meanScore},
                 {"type_right", toJson(assessment.typeRight)},
                 {"type_commonest", toJson(assessment.typeCommonest)},
                 {"thresholds", thresholdsToJson(assessment)}});
    for (std::size_t budget = 0; budget < flagBudgets.size(); ++budget) {
        json["errors_found_by_flags_a_summary"][std::to_string(flagBudgets[budget])] =
            toJson(assessment.foundWithin[budget]);
    }
    return json;
}

Json thresholdsToJson(const Assessment& assessment) {
    Json json = Json::object();
    for (const ThresholdResult& result : assessment.thresholds) {
        json[result.threshold.name] = thresholdToJson(result);
    }
    return json;
}

void runAssess(const Arguments& arguments, Console& console) {
    if (arguments.explanations) {
        printAttributionCheck(arguments, console);
        return;
    }
    if (arguments.passages) {
        printPassageAssessment(arguments, console);
        return;
    }
    const Project project = Project::open(arguments.project);
    const StoredDetector detector =
        arguments.detector.empty() ? detectorOf(project) : StoredDetector{.detector = readDetector(arguments.detector)};
    Assessment assessment = assessDetector(project, detector, console.job());
    assessment.name = arguments.recordAs.empty() ? project.file().stem().string() : arguments.recordAs;
    if (!arguments.recordAs.empty()) {
        recordAssessment(arguments.detector, assessment);
    }
    if (arguments.json) {
        console.print(toJson(assessment));
    } else {
        console.out() << toMarkdown(describeResults({&assessment, 1}));
    }
}

void runCard(const Arguments& arguments, Console& console) {
    const Detector detector = detectorForCard(arguments, console.job());
    if (!arguments.json) {
        console.out() << toMarkdown(cardOf(detector));
        return;
    }
    const TrainingData& data = detector.trainingData;
    Json tests = Json::object();
    for (const Assessment& test : detector.tests) {
        tests[test.name] = toJson(test);
    }
    console.print({{"model", detector.modelIdentity.model},
                   {"revision", detector.modelIdentity.revision},
                   {"precision", detector.modelIdentity.precision},
                   {"features", detector.featureSet},
                   {"training", data.pairs == 0 ? Json()
                                                : Json{{"pairs", data.pairs},
                                                       {"twins", data.twins},
                                                       {"errors", data.errors},
                                                       {"corpus_pairs", data.corpusPairs}}},
                   {"out_of_fold", detector.heldOut ? toJson(*detector.heldOut) : toJson(detector.outOfFold)},
                   {"tests", tests}});
}

} // namespace revprobe::cli
