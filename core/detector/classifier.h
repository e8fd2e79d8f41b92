#pragma once

#include "core/detector/booster.h"
#include "core/detector/heads/heads.h"
#include "core/detector/training_statistics.h"

namespace revprobe {

/// Appends an example's rows. Throws an Error if it lacks a column.
void appendRows(Matrix& matrix, const Columns& columns, const Example& example, const TrainingStatistics& statistics,
                const TokenCounts& leftOut = {});

/// The same for a grounded set, whose other columns the heads made.
Matrix rowsOf(const Columns& columns, const Example& example, const Heads::Outputs& outputs);

/// Throws an Error if every label is 1.
void requireNegatives(std::span<const float> labels);

/// Trees, with what makes their remaining columns: the counts of the summaries that they grew on, or else heads.
struct Classifier {
    TrainingStatistics statistics;
    Booster booster;
    Heads heads;

    static Classifier fit(const Columns& columns, const Examples& examples, const BoosterSettings& settings, int seed,
                          const std::function<void()>& afterTree);

    /// For an example that it did not train on.
    Matrix rowsOf(const Columns& columns, const Example& example) const;
};

} // namespace revprobe
