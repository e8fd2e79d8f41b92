#pragma once

#include "core/detector/heads/heads.h"

namespace revprobe {

/// What one model's hidden states add to the hidden units of the heads that have names: head after head, a row a token.
struct StateSums {
    std::string name; ///< As a feature.
    std::vector<float> values;
};

/// One for each model that the heads read.
std::vector<StateSums> stateSumsOf(const Heads& heads, std::span<const float> projected, std::size_t tokens);

/// The heads that have names, without their weights for hidden states. They take the sum of those as `projectedStates`.
Heads withoutStateWeights(const Heads& heads);

/// How a head's margin at each token comes about.
struct HeadShares {
    std::string head;
    /// For the heads' columns and then the models' states, a row a token. A row adds up to the margin less that of a
    /// token whose inputs are all at their training means.
    Matrix shares;
};

/// Integrated gradients along the straight way from the means, which for one hidden layer are exact. `heads` come from
/// `withoutStateWeights`.
std::vector<HeadShares> sharesOf(const Heads& heads, const Example& example, std::span<const StateSums> states);

} // namespace revprobe
