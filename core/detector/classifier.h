#pragma once

#include "core/detector/booster.h"
#include "core/detector/heads/heads.h"
#include "core/detector/training_statistics.h"

namespace revprobe {

/// The columns' values for each token: from the example, the training counts or the heads' outputs. Throws an Error if
/// none of them has one.
Matrix rowsOf(const Columns& columns, const Example& example, const FeatureTable& counted, const FeatureTable& ofHeads);

/// Whether any of them is made from the counts of the training summaries.
bool needCounts(const Columns& columns);

/// Trees, with what makes those of their columns that no evidence source gives. Either of those may be empty.
struct Classifier {
    TrainingStatistics statistics;
    Booster booster;
    Heads heads;

    struct Input {
        Matrix rows;
        std::vector<float> types; ///< As in TokenScores.
    };

    /// What the trees get of an example that they did not train on.
    Input read(const Columns& columns, const Example& example) const;
};

} // namespace revprobe
