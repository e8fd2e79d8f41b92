#include "core/detector/training.h"

#include "core/metrics/splits.h"

#include <algorithm>

namespace revprobe {
namespace {

constexpr int mostFolds = 5;

int countGroups(const Examples& examples, bool withPositives) {
    std::set<int> groups;
    for (const Example* example : examples) {
        if (!withPositives || example->positives() > 0) {
            groups.insert(example->group);
        }
    }
    return static_cast<int>(groups.size());
}

Examples pick(const Examples& examples, std::span<const int> foldOf, int fold, bool inside) {
    Examples picked;
    for (std::size_t i = 0; i < examples.size(); ++i) {
        if ((foldOf[i] == fold) == inside) {
            picked.push_back(examples[i]);
        }
    }
    return picked;
}

void appendScored(std::vector<Scored>& all, const std::vector<float>& scores, const Example& example) {
    for (std::size_t token = 0; token < scores.size(); ++token) {
        all.push_back({scores[token], example.labels[token]});
    }
}

struct OutOfFold {
    BoosterSettings settings{};
    std::vector<Classifier> folds;
    std::vector<Scored> margins;
    double auprc = -1;
};

/// Counts each fit as a hundred steps of progress, whatever its number of trees.
class Fitter {
public:
    Fitter(const TrainingPlan& plan, int folds, const Job& job)
        : plan_(plan), job_(job), fits_(std::ssize(plan.candidates) * folds + 1) {}

    Classifier fit(const Examples& examples, const BoosterSettings& settings) {
        int trees = 0;
        Classifier classifier = Classifier::fit(plan_.columns, examples, settings, plan_.seed, [&] {
            job_.report({Message("Training"), 100 * fitted_ + 100 * ++trees / settings.trees, 100 * fits_,
                         Progress::Unit::Steps});
        });
        ++fitted_;
        return classifier;
    }

    OutOfFold fitFolds(const Examples& examples, std::span<const int> foldOf, const BoosterSettings& settings) {
        OutOfFold result{settings};
        for (int fold = 0; fold <= std::ranges::max(foldOf); ++fold) {
            const Classifier& classifier =
                result.folds.emplace_back(fit(pick(examples, foldOf, fold, false), settings));
            for (const Example* example : pick(examples, foldOf, fold, true)) {
                appendScored(result.margins, classifier.booster.margins(classifier.rowsOf(plan_.columns, *example)),
                             *example);
            }
        }
        result.auprc = averagePrecision(result.margins).value_or(0);
        return result;
    }

private:
    const TrainingPlan& plan_;
    const Job& job_;
    std::int64_t fits_;
    std::int64_t fitted_ = 0;
};

} // namespace

int defaultFolds(const Examples& examples) {
    return std::clamp(countGroups(examples, false), 2, mostFolds);
}

std::vector<int> foldsByGroup(const Examples& examples, int folds, int seed) {
    std::map<int, int> denseGroups;
    for (const Example* example : examples) {
        denseGroups[example->group] = 0;
    }
    for (int next = 0; auto& [group, number] : denseGroups) {
        number = next++;
    }
    std::vector<int> groups;
    std::vector<int> positives;
    for (const Example* example : examples) {
        groups.push_back(denseGroups[example->group]);
        positives.push_back(example->positives());
    }
    return assignFolds(groups, positives, folds, seed);
}

Training train(const Examples& examples, const TrainingPlan& plan, const Job& job) {
    if (const int groups = countGroups(examples, true); groups < 2) {
        throw Error(
            "Training needs labelled spans in the summaries of at least 2 different sources, and has them in %1. "
            "Import more labelled pairs.",
            groups);
    }
    const int folds = defaultFolds(examples);
    Training training{.foldOf = foldsByGroup(examples, folds, plan.seed)};
    Fitter fitter(plan, folds, job);
    OutOfFold best;
    for (const BoosterSettings& settings : plan.candidates) {
        if (OutOfFold tried = fitter.fitFolds(examples, training.foldOf, settings); tried.auprc > best.auprc) {
            best = std::move(tried);
        }
    }

    Detector& detector = training.detector;
    detector.columns = plan.columns;
    detector.settings = best.settings;
    detector.seed = plan.seed;
    detector.classifier = fitter.fit(examples, best.settings);
    detector.calibration = Calibration::fit(best.margins);
    std::vector<Scored> scores = std::move(best.margins);
    for (Scored& item : scores) {
        item.score = detector.calibration.score(item.score);
    }
    detector.threshold = bestF1Threshold(scores);
    detector.outOfFold =
        HeldOutResult::of(scores, ThresholdSweep(scores).at(detector.threshold), static_cast<int>(examples.size()));
    training.folds = std::move(best.folds);
    return training;
}

HeldOutResult crossValidate(const Examples& examples, std::span<const int> foldOf, int tested, const TrainingPlan& plan,
                            const Job& job) {
    std::vector<Scored> scores;
    Confusion confusion;
    int documents = 0;
    for (int fold = 0; fold < tested; ++fold) {
        Job part = job;
        part.onProgress = [&](const Progress& progress) {
            job.report({Message("Evaluating"), 1000 * fold + 1000 * progress.done / progress.total, 1000 * tested,
                        progress.unit});
        };
        const Examples trainingSide = pick(examples, foldOf, fold, false);
        if (countGroups(trainingSide, true) < 2) {
            throw Error("With the test documents held out, fewer than 2 sources with labelled spans are left to train "
                        "on. Import more labelled pairs.");
        }
        const Detector detector = train(trainingSide, plan, part).detector;
        const std::size_t first = scores.size();
        for (const Example* example : pick(examples, foldOf, fold, true)) {
            appendScored(scores, detector.score(detector.classifier, *example), *example);
            ++documents;
        }
        for (const Scored& item : std::span(scores).subspan(first)) {
            confusion.add(item.label, item.score >= detector.threshold);
        }
    }
    return HeldOutResult::of(scores, confusion, documents);
}

} // namespace revprobe
