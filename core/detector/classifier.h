#pragma once

#include "core/detector/booster.h"
#include "core/features/training_statistics.h"

namespace revprobe {

/// One summary as a classifier sees it.
struct Example {
    std::vector<Token> tokens;
    FeatureTable features;    ///< Measured, and from the lexicon.
    std::vector<bool> labels; ///< Empty if not annotated.
    int group = 0;

    int positives() const;
};

using Examples = std::vector<const Example*>;
using Columns = std::vector<std::string>;

/// Appends an example's rows. Throws an Error if it lacks a column.
void appendRows(Matrix& matrix, const Columns& columns, const Example& example, const TrainingStatistics& statistics,
                const TokenCounts& leftOut = {});

/// Trees, with the counts of the summaries that they grew on.
struct Classifier {
    TrainingStatistics statistics;
    Booster booster;

    static Classifier fit(const Columns& columns, const Examples& examples, const BoosterSettings& settings, int seed,
                          const std::function<void()>& afterTree);

    /// For an example that it did not train on.
    Matrix rowsOf(const Columns& columns, const Example& example) const;
};

} // namespace revprobe
