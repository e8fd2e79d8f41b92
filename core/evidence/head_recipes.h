#pragma once

#include "core/evidence/layer_plan.h"
#include "core/evidence/pooling.h"

namespace revprobe {

/// A table of values, averaged over a reach.
struct HeadInput {
    /// A table of hidden states, or several joined by "-" for the first less the others. Empty for `HeadSet::columns`.
    std::string table;
    Reach reach = Reach::Word;
};

/// Whether any of them is a table of hidden states.
bool readsStates(const std::vector<HeadInput>& inputs);

struct HeadRecipe {
    std::string name; ///< Of its margin's column. Empty for the probe that tells error types.
    std::vector<HeadInput> inputs;
    double rate = 0;
    double decay = 0;
    int hidden = 32;
    int epochs = 6;
};

/// The small networks that read what is too wide for trees.
struct HeadSet {
    std::vector<std::string> columns;
    std::vector<HeadRecipe> recipes;
    /// Those that the trees read too. With all of them, the trees did worse than the best probe alone.
    std::vector<std::string> treeColumns;
};

HeadSet groundedHeads(const LayerPlan& shape);
HeadSet combinedHeads(const LayerPlan& shape);
/// The control: nothing that has seen the source.
HeadSet sourceBlindHeads(const LayerPlan& shape);

/// What the trees read: the heads' margins, pooled too, and `treeColumns`.
std::vector<std::string> columnsOf(const HeadSet& heads);

} // namespace revprobe
