#pragma once

#include "core/evaluation/metrics.h"

namespace revprobe {

/// A sigmoid from a margin to the probability that the token is unsupported. It always rises.
struct Calibration {
    double slope = 1;
    double intercept = 0;

    /// Platt's method, on margins of documents that their model did not train on.
    static Calibration fit(std::span<const Scored> margins);

    float score(float margin) const;
    bool operator==(const Calibration&) const = default;
};

} // namespace revprobe
