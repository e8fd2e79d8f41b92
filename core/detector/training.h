#pragma once

#include "core/detector/detector.h"

namespace revprobe {

struct TrainingPlan {
    Columns columns;
    int seed = 0;
    /// With several, the one with the best out-of-fold AUPRC is kept.
    std::vector<BoosterSettings> candidates{paperSettings.front()};
    std::optional<HeadSet> heads; ///< For a grounded set.
    int mostFolds = 5;            ///< For the calibration and the threshold.

    /// `tune` adds all of the paper's settings for the classifier to the candidates.
    static TrainingPlan forSet(const std::string& featureSet, const LayerPlan& shape, int seed, bool tune,
                               std::string_view classifier = defaultClassifier);
};

struct Training {
    /// Its instrument, lexicon, feature set and `trainedOn` are left to the caller.
    Detector detector;
    std::vector<Classifier> folds;
    std::vector<int> foldOf; ///< For each example, the classifier that did not see it.
};

/// Fits five folds by group. Their out-of-fold margins give the calibration and the threshold.
Training train(const Examples& examples, const TrainingPlan& plan, const Job& job = {});

/// Sets the calibration, the thresholds and the held-out results from each example's out-of-fold margins. Only the
/// `judges` count, and in all but the twin test only the `natural` ones among them.
void calibrate(Detector& detector, const Examples& examples, std::vector<TokenScores> margins,
               std::span<const std::size_t> calibrationSet, std::span<const std::size_t> natural);

/// Holds out each of the first `tested` folds in turn, and trains from scratch on the rest, threshold and calibration
/// included. `foldOf` has a fold for each example. A borrowed example is never tested. `scored` gets those that were,
/// and `onTrained` each fold's detector.
HeldOutResult crossValidate(const Examples& examples, std::span<const int> foldOf, int tested, const TrainingPlan& plan,
                            const Job& job = {}, std::vector<AssessedPair>* scored = nullptr,
                            const std::function<void(const Detector&)>& onTrained = {});

/// Five, or one a group if there are fewer.
int defaultFolds(const Examples& examples);
std::vector<int> foldsByGroup(const Examples& examples, int folds, int seed);

} // namespace revprobe
