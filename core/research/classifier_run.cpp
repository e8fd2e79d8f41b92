#include "core/research/classifier_run.h"

#include "core/detector/fitter.h"
#include "core/research/analysis.h"

namespace revprobe {
namespace {

struct Tested {
    std::vector<std::vector<float>> scores; ///< For each test pair.
    float threshold = 0.5;
    std::vector<float> importances;
};

Tested testFairly(const LabelledSet& set, const Round& round, const TrainingPlan& plan, const Job& job) {
    Examples examples = round.training;
    std::vector<int> foldOf(examples.size(), 1);
    for (const std::size_t number : round.test) {
        examples.push_back(&set.examples[number]);
        foldOf.push_back(0);
    }
    Tested tested;
    std::vector<AssessedPair> scored;
    crossValidate(examples, foldOf, 1, plan, job, &scored, [&](const Detector& detector) {
        tested.threshold = detector.threshold;
        tested.importances = detector.classifier.booster.importances();
    });
    for (AssessedPair& pair : scored) {
        tested.scores.push_back(std::move(pair.scores.values));
    }
    return tested;
}

Tested testAsAuthors(const LabelledSet& set, const Round& round, const TrainingPlan& plan, const Job& job) {
    if (std::ranges::none_of(round.training, &Example::positives)) {
        throw Error("With the test documents held out, no labelled span is left to train on.");
    }
    const std::vector<int> foldOf = plan.heads ? foldsByGroup(round.training, defaultFolds(round.training), plan.seed)
                                               : std::vector<int>(round.training.size());
    Fitter fitter(round.training, foldOf, plan, job);
    const Detector uncalibrated{.columns = plan.columns};
    Tested best;
    double bestF1 = -1;
    for (const BoosterSettings& settings : plan.candidates) {
        const Classifier classifier = fitter.fit(std::nullopt, settings);
        Tested tried{.importances = classifier.booster.importances()};
        Confusion confusion;
        for (const std::size_t number : round.test) {
            const Example& example = set.examples[number];
            tried.scores.push_back(uncalibrated.score(classifier, example));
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
            TestedPair& pair = result.pairs.emplace_back(testedPairOf(set, number, round));
            pair.scores = std::move(tested.scores[i++]);
            pair.threshold = tested.threshold;
        }
        for (std::size_t column = 0; column < plan.columns.size(); ++column) {
            result.importances[plan.columns[column]] += tested.importances[column] / static_cast<float>(rounds);
        }
    }
    return result;
}

HeldOutResult heldOutResultOf(const TestedPairs& pairs) {
    Confusion confusion;
    for (const TestedPair& pair : pairs) {
        for (std::size_t token = 0; token < pair.scores.size(); ++token) {
            confusion.add(pair.labels[token], pair.flagged(token));
        }
    }
    return HeldOutResult::of(pooledScores(pairs), confusion, static_cast<int>(pairs.size()));
}

} // namespace revprobe
