#pragma once

#include "core/features/layer_plan.h"
#include "core/features/pooling.h"

namespace revprobe {

/// A table of values, averaged over a reach.
struct ProbeInput {
    /// A wide table, or several joined by "-" for the first less the others. Empty for `ProbeSet::columns`.
    std::string table;
    Reach reach = Reach::Word;
};

struct ProbeRecipe {
    std::string name; ///< Of its margin's column. Empty for the probe that tells error types.
    std::vector<ProbeInput> inputs;
    double rate = 0;
    double decay = 0;
    int hidden = 32;
    int epochs = 6;
};

/// The small networks that read what is too wide for trees.
struct ProbeSet {
    std::vector<std::string> columns;
    std::vector<ProbeRecipe> recipes;
    /// Those that the trees read too. With all of them, the trees did worse than the best probe alone.
    std::vector<std::string> treeColumns;
};

ProbeSet groundedProbes(const LayerPlan& shape);
/// The control: nothing that has seen the source.
ProbeSet sourceBlindProbes(const LayerPlan& shape);

/// What the trees read: the probes' margins, pooled too, and `treeColumns`.
std::vector<std::string> columnsOf(const ProbeSet& probes);

} // namespace revprobe
