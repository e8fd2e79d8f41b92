#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace revprobe::test {

/// Within 0.5%, or 0.001 of the column's mean size, or the expected values' own `noise`.
inline double shareAgreeing(std::span<const float> actual, const std::vector<double>& expected, double noise) {
    double meanSize = 0;
    for (const double value : expected) {
        meanSize += std::abs(value) / static_cast<double>(expected.size());
    }
    double agreeing = 0;
    for (std::size_t row = 0; row < expected.size(); ++row) {
        agreeing += std::abs(actual[row] - expected[row]) <=
                            std::max({0.005 * std::abs(expected[row]), 0.001 * meanSize, noise})
                        ? 1
                        : 0;
    }
    return agreeing / static_cast<double>(expected.size());
}

} // namespace revprobe::test
