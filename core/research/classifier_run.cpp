#include "core/research/classifier_run.h"

#include "core/detector/attribution.h"
#include "core/detector/fitter.h"
#include "core/research/analysis.h"

namespace revprobe {
namespace {

struct Tested {
    std::vector<std::vector<float>> scores; ///< For each test pair.
    float threshold = 0.5;
    std::map<std::string, float> importances;
};

/// The gain of heads' outputs is carried to their inputs, as a few of the tested pairs show them.
std::map<std::string, float> gainsOf(const Classifier& classifier, const Columns& columns, const LabelledSet& set,
                                     const Round& round) {
    constexpr std::size_t enough = 10;
    const std::size_t count = std::min(round.test.size(), classifier.heads.all().empty() ? 1 : enough);
    std::map<std::string, float> gains;
    for (const std::size_t number : std::span(round.test).first(count)) {
        const Attribution attribution(columns, classifier, set.examples[number]);
        for (std::size_t column = 0; const float gain : attribution.gains()) {
            gains[attribution.columns()[column++]] += gain / static_cast<float>(count);
        }
    }
    return gains;
}

/// The threshold and the calibration come from the training side too.
Tested testFairly(const LabelledSet& set, const Round& round, const TrainingPlan& plan, const Job& job) {
    if (groupsWithErrors(round.training) < 2) {
        throw Error("With the test documents held out, fewer than 2 sources with labelled spans are left to train "
                    "on. Import more labelled pairs.");
    }
    const Detector detector = train(round.training, plan, job).detector;
    Tested tested{.threshold = detector.threshold,
                  .importances = gainsOf(detector.classifier, plan.columns, set, round)};
    for (const std::size_t number : round.test) {
        tested.scores.push_back(detector.score(detector.classifier, set.examples[number]).values);
    }
    return tested;
}

Tested testAsAuthors(const LabelledSet& set, const Round& round, const TrainingPlan& plan, const Job& job) {
    if (std::ranges::none_of(round.training, &Example::positives)) {
        throw Error("With the test documents held out, no labelled span is left to train on.");
    }
    const std::vector<int> foldOf = !plan.heads.recipes.empty()
                                        ? foldsByGroup(round.training, defaultFolds(round.training), plan.seed)
                                        : std::vector<int>(round.training.size());
    Fitter fitter(round.training, foldOf, plan, job);
    const Detector uncalibrated{.columns = plan.columns};
    Tested best;
    double bestF1 = -1;
    for (const BoosterSettings& settings : plan.candidates) {
        const Classifier classifier = fitter.fit(std::nullopt, settings);
        Tested tried{.importances = gainsOf(classifier, plan.columns, set, round)};
        Confusion confusion;
        for (const std::size_t number : round.test) {
            const Example& example = set.examples[number];
            tried.scores.push_back(uncalibrated.score(classifier, example).values);
            for (std::size_t token = 0; token < example.labels.size(); ++token) {
                confusion.add(example.labels[token], tried.scores.back()[token] >= tried.threshold);
            }
        }
        if (confusion.f1() > bestF1) {
            bestF1 = confusion.f1();
            best = std::move(tried);
        }
    }
    return best;
}

} // namespace

RunResult testClassifier(const LabelledSet& set, const TestPlan& test, const TrainingPlan& plan, const Job& job) {
    RunResult result{.featureCount = static_cast<int>(plan.columns.size())};
    const std::int64_t rounds = std::ssize(test.rounds);
    for (std::int64_t round = 0; round < rounds; ++round) {
        Tested tested = (test.split == TestPlan::Split::Authors ? testAsAuthors : testFairly)(
            set, test.rounds[round], plan, job.part(Message("Evaluating"), round, rounds));
        for (std::size_t i = 0; const std::size_t number : test.rounds[round].test) {
            result.pairs.push_back(testedPairOf(set, number, round, std::move(tested.scores[i++]), tested.threshold));
        }
        for (const auto& [feature, gain] : tested.importances) {
            result.importances[feature] += gain / static_cast<float>(rounds);
        }
    }
    return result;
}

} // namespace revprobe
