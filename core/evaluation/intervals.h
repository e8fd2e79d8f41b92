#pragma once

#include "core/evaluation/metrics.h"

#include <array>
#include <functional>

namespace revprobe {

/// Some values, given how many times each source counts. NaN stands for undefined.
using Statistics = std::function<std::vector<double>(std::span<const int> counts)>;

/// With fewer, resampling gives intervals that are far too narrow, or of no width.
inline constexpr int fewestSources = 5;

/// From 1,000 resamples. A seed gives the same ones on every platform.
std::vector<Estimate> bootstrap(int sources, int seed, const Statistics& statistics);

struct Judged {
    float score = 0;
    bool label = false;
    bool flagged = false;
    int source = 0; ///< Any number; items of one source are resampled together.
};

Metrics estimate(std::vector<Judged> items, int seed);
/// First minus second, both taken on the same resamples of their sources. The counts are those of the first.
Metrics estimateDifference(std::vector<Judged> first, std::vector<Judged> second, int seed);

} // namespace revprobe
