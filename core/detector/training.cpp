#include "core/detector/training.h"

#include "core/detector/fitter.h"
#include "core/evaluation/splits.h"
#include "core/evaluation/twins.h"
#include "core/evidence/feature_sets.h"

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

void appendScored(std::vector<Scored>& all, const std::vector<float>& scores, const Example& example) {
    for (std::size_t token = 0; token < scores.size(); ++token) {
        all.push_back({scores[token], example.labels[token]});
    }
}

struct OutOfFold {
    BoosterSettings settings{};
    std::vector<Classifier> folds;
    std::vector<TokenScores> margins; ///< By example.
    double auprc = -1;
};

/// The examples whose out-of-fold scores set the calibration and the thresholds: the user's own, if they hold enough
/// errors.
std::vector<std::size_t> chooseCalibrationSet(const Examples& examples) {
    constexpr int enoughPositives = 200;
    int ownPositives = 0;
    for (const Example* example : examples) {
        ownPositives += example->fromCorpus ? 0 : example->positives();
    }
    std::vector<std::size_t> calibrationSet;
    for (std::size_t i = 0; i < examples.size(); ++i) {
        if (!examples[i]->fromCorpus || ownPositives < enoughPositives) {
            calibrationSet.push_back(i);
        }
    }
    return calibrationSet;
}

std::vector<std::size_t> withoutTwins(std::vector<std::size_t> calibrationSet, const Examples& examples,
                                      const TrainingPlan& plan) {
    if (!plan.calibratesOnTwins) {
        std::erase_if(calibrationSet,
                      [originals = findTwins(examples)](std::size_t i) { return originals[i].has_value(); });
    }
    return calibrationSet;
}

std::vector<Scored> pooled(const std::vector<TokenScores>& scores, const Examples& examples,
                           std::span<const std::size_t> which) {
    std::vector<Scored> all;
    for (const std::size_t i : which) {
        appendScored(all, scores[i].values, *examples[i]);
    }
    return all;
}

OutOfFold fitFolds(Fitter& fitter, std::span<const int> foldOf, const BoosterSettings& settings) {
    OutOfFold result{settings};
    for (int fold = 0; fold <= std::ranges::max(foldOf); ++fold) {
        result.folds.push_back(fitter.fit(fold, settings));
    }
    for (std::size_t i = 0; i < foldOf.size(); ++i) {
        result.margins.push_back(fitter.margins(result.folds[foldOf[i]], i));
    }
    return result;
}

TrainingData describe(const Examples& examples) {
    const auto originals = findTwins(examples);
    TrainingData data{static_cast<int>(examples.size())};
    for (std::size_t i = 0; i < examples.size(); ++i) {
        const auto& document = examples[i]->document;
        data.twins += originals[i] ? 1 : 0;
        data.corpusPairs += examples[i]->fromCorpus ? 1 : 0;
        data.errors += document && document->labels ? static_cast<int>(document->labels->size()) : 0;
    }
    return data;
}

} // namespace

TrainingPlan TrainingPlan::forSet(const std::string& featureSet, const LayerPlan& shape, int seed, bool tune,
                                  std::string_view classifier) {
    TrainingPlan plan{columnsOf(featureSet, shape), seed, {}, headsOf(featureSet, shape)};
    const std::vector<BoosterSettings> ofPaper = settingsOf(classifier);
    if (!isPaperSet(featureSet)) {
        // The trees decide among the heads' highest margins, where few supported tokens are.
        plan.negativesForEach = 40;
        plan.calibratesOnTwins = false;
        plan.candidates.push_back(groundedSettings);
        plan.candidates.back().classifier = ofPaper.front().classifier;
    }
    if (tune || isPaperSet(featureSet)) {
        plan.candidates.insert(plan.candidates.end(), ofPaper.begin(), tune ? ofPaper.end() : ofPaper.begin() + 1);
    }
    return plan;
}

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

void calibrate(Detector& detector, const Examples& examples, std::vector<TokenScores> margins,
               std::span<const std::size_t> calibrationSet, std::span<const std::size_t> natural) {
    detector.calibration = Calibration::fit(pooled(margins, examples, natural));
    std::vector<TokenScores> scores = std::move(margins);
    for (TokenScores& each : scores) {
        std::ranges::transform(each.values, each.values.begin(),
                               [&](float margin) { return detector.calibration.score(margin); });
    }
    const std::vector<Scored> tokens = pooled(scores, examples, natural);
    const std::vector<NamedThreshold> thresholds = chooseThresholds(tokens);
    detector.threshold = thresholds[balancedThreshold].value;
    detector.outOfFold = Metrics::of(tokens, ThresholdSweep(tokens).at(detector.threshold));
    detector.outOfFold.documents = static_cast<int>(natural.size());
    detector.outOfFold.reviewed =
        static_cast<int>(std::ranges::count_if(natural, [&](std::size_t i) { return examples[i]->reviewed; }));
    if (std::ranges::all_of(examples, [](const Example* example) { return example->document != nullptr; })) {
        std::vector<ScoredPair> pairs;
        pairs.reserve(calibrationSet.size());
        for (const std::size_t i : calibrationSet) {
            pairs.push_back(examples[i]->scoredAs(std::move(scores[i])));
        }
        detector.heldOut = assess(pairs, thresholds);
    }
}

Training train(const Examples& examples, const TrainingPlan& plan, const Job& job) {
    if (const int groups = countGroups(examples, true); groups < 2) {
        throw Error(
            "Training needs labelled spans in the summaries of at least 2 different sources, and has them in %1. "
            "Import more labelled pairs.",
            groups);
    }
    Training training{.foldOf = foldsByGroup(examples, std::min(plan.mostFolds, defaultFolds(examples)), plan.seed)};
    const std::vector<std::size_t> calibrationSet = chooseCalibrationSet(examples);
    const std::vector<std::size_t> natural = withoutTwins(calibrationSet, examples, plan);
    Fitter fitter(examples, training.foldOf, plan, job);
    OutOfFold best;
    for (const BoosterSettings& settings : plan.candidates) {
        OutOfFold tried = fitFolds(fitter, training.foldOf, settings);
        tried.auprc = averagePrecision(pooled(tried.margins, examples, natural)).value_or(0);
        if (tried.auprc > best.auprc) {
            best = std::move(tried);
        }
    }

    Detector& detector = training.detector;
    detector.columns = plan.columns;
    detector.settings = best.settings;
    detector.seed = plan.seed;
    detector.trainingData = describe(examples);
    detector.trainingData.judgedOnCorpus =
        std::ranges::any_of(calibrationSet, [&](std::size_t i) { return examples[i]->fromCorpus; });
    detector.classifier = fitter.fit(std::nullopt, best.settings);
    calibrate(detector, examples, std::move(best.margins), calibrationSet, natural);
    training.folds = std::move(best.folds);
    return training;
}

int groupsWithErrors(const Examples& examples) {
    return countGroups(examples, true);
}

} // namespace revprobe
