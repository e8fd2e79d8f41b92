#pragma once

#include <array>
#include <cstddef>

namespace revprobe {

/// What is kept of one next-token distribution. All floats, so that a tensor's row can be one.
struct DistributionSummary {
    static constexpr int candidates = 20;

    float logPartition; ///< log-sum-exp of the logits
    float entropy;
    float tokenLogProbability;
    float tokenRank;                                   ///< From 1.
    std::array<float, candidates> topLogProbabilities; ///< Largest first.
    std::array<float, candidates> topIds;
};

/// What is kept of two distributions for one token.
struct DistributionPair {
    DistributionSummary first;
    DistributionSummary second;
    float firstToSecond; ///< KL(first ‖ second)
    float secondToFirst;
    float jensenShannon;
    float expectedRank; ///< Of the first.
};

inline constexpr int distributionPairValues = sizeof(DistributionPair) / sizeof(float);

/// Added inside logarithms and to divisors.
inline constexpr float epsilon = 1e-10F;

} // namespace revprobe
