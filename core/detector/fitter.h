#pragma once

#include "core/detector/training.h"

namespace revprobe {

Examples pick(const Examples& examples, std::span<const int> foldOf, int fold, bool inside);

/// Fits a plan's classifiers, each without one fold or on everything. Its arguments must outlive it.
class Fitter {
public:
    /// Trains the plan's heads: every setting of the trees shares them.
    Fitter(const Examples& examples, std::span<const int> foldOf, const TrainingPlan& plan, const Job& job);

    Classifier fit(std::optional<int> heldOut, const BoosterSettings& settings);
    /// Of one example, by the classifier that held it out. Not calibrated.
    TokenScores margins(const Classifier& classifier, std::size_t example) const;

private:
    /// Those that the trees learn from, with the counts of every training summary but the example's own group's.
    Matrix trainingRows(const TrainingStatistics& statistics, int heldOut, std::vector<float>& labels) const;
    Matrix rowsOfExample(const TrainingStatistics& statistics, std::size_t number, const TokenCounts& leftOut) const;
    /// How many fits of the trees the heads take.
    double headFits() const;
    /// Counts each fit as one, whatever its number of trees.
    void report(double fits) const;

    const Examples& examples_;
    std::span<const int> foldOf_;
    const TrainingPlan& plan_;
    const Job& job_;
    int folds_;
    double fitted_ = 0;
    std::vector<std::vector<int>> tokens_; ///< By example, those that the trees learn from.
    std::vector<Heads> heads_;
    /// By example, from the heads that did not see it: the trees must learn from margins as good as they will meet.
    std::vector<Heads::Outputs> outputs_;
};

} // namespace revprobe
