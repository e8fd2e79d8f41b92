#pragma once

#include <algorithm>
#include <numeric>
#include <span>

namespace revprobe {

struct Spread {
    double mean = 0;
    double variance = 0; ///< Of a sample; 0 for one value.

    /// There must be a value.
    static Spread of(std::span<const double> values) {
        const auto count = static_cast<double>(values.size());
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
        double squares = 0;
        for (const double value : values) {
            squares += (value - mean) * (value - mean);
        }
        return {mean, squares / std::max(1.0, count - 1)};
    }
};

} // namespace revprobe
