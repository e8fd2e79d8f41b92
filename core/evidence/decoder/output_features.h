#pragma once

#include "core/evidence/measurement.h"
#include "core/nn/kernels/distribution_summary.h"

namespace revprobe {

/// What the output head said of one summary token. All floats, so that a tensor's row can be one.
struct Prediction {
    DistributionPair distributions;                             ///< With the source first, without it second.
    std::array<float, DistributionSummary::candidates> cosines; ///< Of the token's embedding and each candidate's.
    float priorLogProbability;
    float priorEntropy;
};

/// Adds the paper's logit, contrast, ranking, neighbourhood, PMI and prior features to `block::paper`,
/// and fills `block::baselines` and `block::candidates`.
void addOutputFeatures(Blocks& blocks, std::span<const int> ids, std::span<const Prediction> predictions,
                       int vocabulary);

} // namespace revprobe
