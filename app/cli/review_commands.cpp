#include "app/cli/commands.h"
#include "core/engine/card.h"
#include "core/research/attribution_check.h"
#include "core/research/passage_assessment.h"
#include "core/workflow/review/merge.h"
#include "core/workflow/training/learn.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace revprobe::cli {
namespace {

Json figure(std::optional<double> value) {
    return value ? Json(*value) : Json();
}

} // namespace

void printValues(Console& console, const Json& values, bool asJson) {
    if (asJson) {
        console.print(values);
        return;
    }
    for (const auto& [key, value] : values.items()) {
        console.printRow(key, value.is_number_float() ? decimal(value.get<double>())
                              : value.is_null()       ? "–"
                                                      : value.dump());
    }
}

void runReviews(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    const ReviewOverview overview = overviewOfReviews(project, console.job());
    printValues(console,
                {{"documents", project.documents().count()},
                 {"signed_off", overview.signedOff},
                 {"reviewers", overview.signedOffBy},
                 {"compared", overview.agreement.documents()},
                 {"word_f1", figure(overview.agreement.wordF1())},
                 {"alpha", figure(overview.agreement.alpha())},
                 {"omissions_compared", overview.agreement.omissions()},
                 {"omissions_agreed", overview.agreement.omissionsAgreed()},
                 {"to_settle", overview.disputed},
                 {"settled", overview.settled}},
                arguments.json);
}

void runMergeReviews(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    int events = 0;
    int leftOut = 0;
    project.transaction([&] {
        for (const std::string& copy : arguments.files) {
            const MergeResult result = mergeReviews(project, copy, console.job());
            events += result.events;
            leftOut += result.unmatched + result.forked;
        }
    });
    printValues(console, {{"lines_added", events}, {"left_out", leftOut}}, arguments.json);
}

void runLearn(const Arguments& arguments, Console& console) {
    Engine engine;
    if (!arguments.detector.empty()) {
        checkOutputFile(arguments.detector);
    }
    const Project project = Project::open(arguments.project);
    const Retraining retraining = learnFromReviews(engine, project, arguments.trainOptions(), console.job());
    if (!arguments.detector.empty()) {
        saveDetector(retraining.detector.detector, arguments.detector);
    }
    if (arguments.keep) {
        probeAgain(engine, project, adoptDetector(project, retraining.detector, console.job()), arguments.runtime(),
                   console.job());
    }
    if (arguments.json) {
        console.print({{"adapted", retraining.adapted},
                       {"kept", arguments.keep},
                       {"before", retraining.before ? toJson(*retraining.before) : Json()},
                       {"after", toJson(retraining.after)}});
        return;
    }
    console.out() << toMarkdown(describeResults(retraining.before ? std::vector{*retraining.before, retraining.after}
                                                                  : std::vector{retraining.after}))
                  << (arguments.keep ? "\nThe new detector is now the project's.\n"
                                     : "\nThe project keeps its detector. --keep takes the new one.\n");
}

void printAttributionCheck(const Arguments& arguments, Console& console) {
    constexpr int summaries = 20;
    const AttributionCheck check = AttributionCheck::of(Project::open(arguments.project), summaries, console.job());
    printValues(console,
                {{"flags", check.tokens},
                 {"moved_by_top", check.movedByTop},
                 {"moved_by_random", check.movedByRandom},
                 {"correlation", check.correlation},
                 {"relative_error", check.relativeError}},
                arguments.json);
}

void printPassageAssessment(const Arguments& arguments, Console& console) {
    const PassageAssessment assessment = assessPassages(Project::open(arguments.project), console.job());
    if (assessment.inOriginal.whole + assessment.inTwin.whole == 0) {
        throw Error("%1: no probed pair has a twin.", arguments.project);
    }
    printValues(console,
                {{"original", toJson(assessment.inOriginal)},
                 {"as_first", toJson(assessment.asFirst)},
                 {"twin", toJson(assessment.inTwin)},
                 {"encoder", toJson(assessment.encoded)},
                 {"first_three", toJson(assessment.firstThree)}},
                arguments.json);
}

} // namespace revprobe::cli
