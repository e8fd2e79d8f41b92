#pragma once

#include "core/evaluation/metrics.h"

#include <array>
#include <functional>

namespace revprobe {

struct Estimate {
    std::optional<double> value;
    /// The 95% percentile interval of a bootstrap over sources. Unset with one source, or where half the resamples
    /// leave the value undefined.
    std::optional<std::array<double, 2>> interval;
};

/// Some values, given how many times each source counts. NaN stands for undefined.
using Statistics = std::function<std::vector<double>(std::span<const int> counts)>;

/// From 1,000 resamples. A seed gives the same ones on every platform.
std::vector<Estimate> bootstrap(int sources, int seed, const Statistics& statistics);

struct Judged {
    float score = 0;
    bool label = false;
    bool flagged = false;
    int source = 0; ///< Any number; items of one source are resampled together.
};

struct Estimates {
    Estimate auprc, auroc, f1, precision, recall;
    std::int64_t items = 0;
    std::int64_t positives = 0;

    /// The AUPRC of chance.
    double prevalence() const { return items == 0 ? 0 : static_cast<double>(positives) / static_cast<double>(items); }
};

Estimates estimate(std::vector<Judged> items, int seed);
/// First minus second, both taken on the same resamples of their sources. The counts are those of the first.
Estimates estimateDifference(std::vector<Judged> first, std::vector<Judged> second, int seed);

} // namespace revprobe
