#pragma once

#include "core/nn/kernels/kernels.h"

namespace revprobe {

/// Makes Linears that share working memory. It must outlive them.
class LinearFactory {
public:
    virtual ~LinearFactory() = default;
    virtual std::unique_ptr<Linear> prepare(const LinearWeights& weights) = 0;
};

std::unique_ptr<LinearFactory> floatLinears();

/// Weights have a scale for each output and activations one for each token, so a huge first position harms no other.
/// Converted weights are kept in `cache`, unless it is empty.
std::unique_ptr<LinearFactory> int8Linears(const std::filesystem::path& cache);

} // namespace revprobe
