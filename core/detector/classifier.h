#pragma once

#include "core/detector/booster.h"
#include "core/detector/probes/probes.h"
#include "core/features/training_statistics.h"

namespace revprobe {

/// Appends an example's rows. Throws an Error if it lacks a column.
void appendRows(Matrix& matrix, const Columns& columns, const Example& example, const TrainingStatistics& statistics,
                const TokenCounts& leftOut = {});

/// The same for a grounded set, whose other columns the probes made.
Matrix rowsOf(const Columns& columns, const Example& example, const Probes::Outputs& probed);

/// Throws an Error if every label is 1.
void requireNegatives(std::span<const float> labels);

/// Trees, with what makes their remaining columns: the counts of the summaries that they grew on, or else probes.
struct Classifier {
    TrainingStatistics statistics;
    Booster booster;
    Probes probes;

    static Classifier fit(const Columns& columns, const Examples& examples, const BoosterSettings& settings, int seed,
                          const std::function<void()>& afterTree);

    /// For an example that it did not train on.
    Matrix rowsOf(const Columns& columns, const Example& example) const;
};

} // namespace revprobe
