#pragma once

#include "core/detector/detector.h"

namespace revprobe {

struct TrainingPlan {
    Columns columns;
    int seed = 0;
    /// With several, the one with the best out-of-fold AUPRC is kept.
    std::vector<BoosterSettings> candidates{paperSettings.front()};
    HeadSet heads;
    /// The trees get about so many supported tokens for each labelled one. If unset, they get all.
    std::optional<double> negativesForEach;
    /// Twins are no natural sample, since each repeats a summary to make it clean. The paper's method knows none.
    bool calibratesOnTwins = true;
    int mostFolds = 5; ///< For the calibration and the threshold.

    /// `tune` adds all of the paper's settings for the classifier to the candidates.
    static TrainingPlan forSet(const std::string& featureSet, const LayerPlan& shape, int seed, bool tune,
                               std::string_view classifier = defaultClassifier);
};

struct Training {
    /// Its model, lexicon, feature set and `trainedOn` are left to the caller.
    Detector detector;
    std::vector<Classifier> folds;
    std::vector<int> foldOf; ///< For each example, the classifier that did not see it.
};

/// Fits five folds by group. Their out-of-fold margins give the calibration and the threshold.
Training train(const Examples& examples, const TrainingPlan& plan, const Job& job = {});

/// Sets the calibration, the thresholds and the held-out results from each example's out-of-fold margins. Only the
/// `calibrationSet` counts, and in all but the twin test only the `natural` ones among them.
void calibrate(Detector& detector, const Examples& examples, std::vector<TokenScores> margins,
               std::span<const std::size_t> calibrationSet, std::span<const std::size_t> natural);

/// How many groups have a labelled token. Training needs two.
int groupsWithErrors(const Examples& examples);
/// Five, or one a group if there are fewer.
int defaultFolds(const Examples& examples);
std::vector<int> foldsByGroup(const Examples& examples, int folds, int seed);

} // namespace revprobe
