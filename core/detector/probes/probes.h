#pragma once

#include "core/detector/probes/network.h"
#include "core/detector/probes/probe_inputs.h"

namespace revprobe {

struct Probe {
    std::string name; ///< Empty for the one that tells error types.
    std::vector<ProbeInput> inputs;
    Network network;
};

/// The first stage of a grounded detector: small networks over hidden states and features, whose margins go to the
/// trees.
class Probes {
public:
    struct Outputs {
        FeatureTable features;
        std::vector<float> types; ///< As in TokenScores.
    };

    Probes() = default;
    /// Throws an Error if the parts do not fit each other.
    Probes(Columns columns, Scales scales, std::vector<Probe> probes);

    bool empty() const { return probes_.empty(); }
    const Columns& columns() const { return columns_; }
    const Scales& scales() const { return scales_; }
    const std::vector<Probe>& all() const { return probes_; }
    /// A hash of the weights.
    const std::string& identity() const { return identity_; }

    /// All that the probes need of an example's wide tables, in a hundredth of the room.
    std::vector<float> sumWide(const Example& example) const;
    /// From the example's `wideSums` if it has them, else from its wide tables.
    Outputs read(const Example& example) const;

private:
    /// Adds what the wide inputs, or else the others, give every probe's hidden units.
    void accumulate(const Example& example, bool wide, std::span<float> sums) const;
    std::size_t hiddenUnits() const;

    Columns columns_;
    Scales scales_;
    std::vector<Probe> probes_;
    std::string identity_;
};

} // namespace revprobe
