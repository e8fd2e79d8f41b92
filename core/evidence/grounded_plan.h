#pragma once

#include "core/evidence/layer_plan.h"
#include "core/text/span.h"

#include <array>

namespace revprobe {

/// What is kept of every head's attention on the source, in the order of the kernels' results.
inline constexpr std::array focusValues{"share", "peak", "same", "alike", "same_ahead", "alike_ahead"};
/// What is kept of comparing a summary's states with its source's.
inline constexpr std::array alignmentValues{"best", "unprompted", "setting", "in_place", "joint", "misplaced"};

/// Before the name of a `grounded` feature, it makes that of the same value in the `lower` source.
inline constexpr std::string_view lowerPrefix = "lower_";

/// The layers that the `grounded` and `lower` sources read, for a model's shape.
struct GroundedPlan {
    LayerPlan shape;

    /// Up to six runs of blocks, which together hold them all.
    std::vector<Span> bands() const;
    /// The one that the heads read whole. Of 3/8, 1/2, 5/8 and 3/4 of the way, it told by far the most.
    int keptState() const { return 5 * shape.blocks / 8; }
    /// Those that are compared with the source's: the embeddings, and each later band's input.
    std::vector<int> alignedStates() const;
    /// The blocks that the `lower` source runs: up to the end of the kept state's band.
    int lowerDepth() const;
    /// Those whose attention says where in the source a token looks.
    Span linkedBlocks() const { return {shape.blocks / 3, lowerDepth()}; }
    /// The columns of the `grounded` block that those blocks give with the source alone.
    std::vector<std::string> lowerColumns() const;
};

/// Column names, in the order of the arrays above.
std::vector<std::string> focusNames(int band);
std::vector<std::string> alignmentNames(int state);
std::string steadinessName(int band);

/// The names of hidden states.
namespace state_table {
std::string state(int index);
/// What the source changed in a state.
std::string shift(int index);
} // namespace state_table

} // namespace revprobe
