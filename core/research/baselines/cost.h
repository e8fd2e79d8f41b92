#pragma once

#include "core/research/baselines/reading.h"

namespace revprobe {

/// Foretells the slow passes' time from a short run of the model on this machine.
class PassCost {
public:
    PassCost(const Reader& reader, const Job& job);

    /// For a BaselinePass's name.
    double seconds(std::string_view pass, const SourceWork& work) const;

private:
    const Reader& reader_;
    double tokenRead_, narrowStep_, tokenSampled_; ///< In seconds.
};

} // namespace revprobe
