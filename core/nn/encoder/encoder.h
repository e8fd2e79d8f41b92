#pragma once

#include "core/base/job.h"
#include "core/nn/encoder/encoder_config.h"
#include "core/nn/kernels/buffer.h"
#include "core/nn/kernels/kernels.h"
#include "core/nn/weights/weight_source.h"

namespace revprobe {

/// A DeBERTa-v3 classifier that takes a batch of packed sequences through one block at a time.
class Encoder {
public:
    /// Gets all rows of a hidden state, from 0, the embeddings, to the one that enters the last block.
    using StateObserver = std::function<void(int index, const at::Tensor& states)>;

    /// A sequence may have up to `longestSequence` tokens. It runs on the placement's first device.
    Encoder(const EncoderConfig& config, int longestSequence, const Placement& placement, const WeightSource& source,
            std::unique_ptr<Kernels> kernels, const Job& job);

    const EncoderConfig& config() const { return config_; }

    /// [sequences, 3]: the logits of contradiction, entailment and neither. The sequences cover the tokens.
    at::Tensor run(const std::vector<int>& tokens, std::span<const Span> sequences, const StateObserver& observe,
                   const Job& job);

private:
    class Loader;

    struct Norm {
        at::Tensor gain, bias;
    };

    struct Block {
        std::unique_ptr<Linear> queryKeyValue, attentionOutput, up, down;
        Norm attentionNorm, feedForwardNorm;
        at::Tensor distanceKeys, distanceQueries; ///< As in RelativeAttentionTask.
    };

    at::Tensor normalized(const at::Tensor& states, const Norm& norm) const;
    /// Before the output projection.
    at::Tensor attention(const at::Tensor& states, std::span<const Span> sequences, const Block& block);
    /// The rest of a block. It overwrites `states`.
    at::Tensor finish(const at::Tensor& states, const at::Tensor& mixed, const Block& block);

    EncoderConfig config_;
    std::unique_ptr<Kernels> kernels_;
    at::Tensor embeddings_;
    Norm embeddingNorm_;
    std::vector<Block> blocks_;
    at::Tensor poolerWeight_, poolerBias_, classWeight_, classBias_;
    Buffer projected_, mixed_;
};

} // namespace revprobe
