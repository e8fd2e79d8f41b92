#pragma once

#include "core/nn/kernels/kernels.h"
#include "core/nn/weights/weight_source.h"

namespace revprobe {

struct BlockWeights {
    at::Tensor attentionGain, feedForwardGain;
    at::Tensor queryGain, keyGain; ///< Only with ModelConfig::queryKeyNorm.
    /// Matrices that read the same input are stacked into one.
    std::unique_ptr<Linear> queryKeyValue, attentionOutput, gateUp, down;
};

std::shared_ptr<BlockWeights> loadBlock(const ModelConfig& config, int block, at::Device device,
                                        const WeightSource& source, Kernels& kernels);

} // namespace revprobe
