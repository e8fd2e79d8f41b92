#pragma once

#include "core/detector/heads/head_inputs.h"
#include "core/detector/heads/network.h"

namespace revprobe {

struct Head {
    std::string name; ///< Empty for the one that tells error types.
    std::vector<HeadInput> inputs;
    Network network;
};

/// The first stage of a grounded detector: small networks over hidden states and features, whose margins go to the
/// trees.
class Heads {
public:
    struct Outputs {
        FeatureTable features;
        std::vector<float> types; ///< As in TokenScores.
    };

    Heads() = default;
    /// Throws an Error if the parts do not fit each other.
    Heads(Columns columns, Scales scales, std::vector<Head> heads);

    /// Whether they need hidden states, or else what `projectStates` made of those.
    bool readStates() const;
    bool readEncoder() const;
    const Columns& columns() const { return columns_; }
    const Scales& scales() const { return scales_; }
    const std::vector<Head>& all() const { return heads_; }
    /// A hash of the weights.
    const std::string& identity() const { return identity_; }

    /// All that the heads need of an example's hidden states, in a hundredth of the room: what they add to each
    /// head's hidden units. If they read the encoder, its part of that follows, for the heads that have names.
    std::vector<float> projectStates(const Example& example) const;
    /// From the example's `projectedStates` if it has them, else from its hidden states.
    Outputs read(const Example& example) const;

private:
    /// Adds what the chosen inputs give a head's hidden units.
    void accumulate(const Head& head, HeadInputs& inputs, bool (*chosen)(const HeadInput&),
                    std::span<float> sums) const;
    std::size_t hiddenUnits(bool namedOnly = false) const;

    Columns columns_;
    Scales scales_;
    std::vector<Head> heads_;
    std::string identity_;
};

} // namespace revprobe
