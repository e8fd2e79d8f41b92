#include "core/nn/decoder/block_weights.h"

#include <ATen/ops/cat.h>

namespace revprobe {

std::shared_ptr<BlockWeights> loadBlock(const ModelConfig& config, int block, at::Device device,
                                        const WeightSource& source, Kernels& kernels) {
    struct Part {
        std::string name;
        std::int64_t outputs;
    };
    const std::string prefix = "model.layers." + std::to_string(block) + ".";
    const auto vector = [&](const std::string& name, std::int64_t size) {
        return source.load(prefix + name, {size}, device).to(kernels.type());
    };
    const auto linear = [&](const std::vector<Part>& parts, std::int64_t inputs, bool biased) {
        LinearWeights weights{.name = prefix + parts.front().name, .inputs = inputs};
        std::vector<at::Tensor> biases;
        for (const Part& part : parts) {
            weights.outputs += part.outputs;
            if (biased) {
                biases.push_back(vector(part.name + ".bias", part.outputs));
            }
        }
        weights.bias = biased ? at::cat(biases) : at::Tensor();
        weights.load = [&] {
            std::vector<at::Tensor> matrices;
            matrices.reserve(parts.size());
            for (const Part& part : parts) {
                matrices.push_back(source.load(prefix + part.name + ".weight", {part.outputs, inputs}, device));
            }
            return matrices.size() == 1 ? matrices.front() : at::cat(matrices);
        };
        return kernels.prepare(weights);
    };

    auto weights = std::make_shared<BlockWeights>();
    weights->attentionGain = vector("input_layernorm.weight", config.width);
    weights->feedForwardGain = vector("post_attention_layernorm.weight", config.width);
    if (config.queryKeyNorm) {
        weights->queryGain = vector("self_attn.q_norm.weight", config.headWidth);
        weights->keyGain = vector("self_attn.k_norm.weight", config.headWidth);
    }
    weights->queryKeyValue = linear({{"self_attn.q_proj", config.queryWidth()},
                                     {"self_attn.k_proj", config.keyWidth()},
                                     {"self_attn.v_proj", config.keyWidth()}},
                                    config.width, config.queryKeyValueBias);
    weights->attentionOutput = linear({{"self_attn.o_proj", config.width}}, config.queryWidth(), config.outputBias);
    weights->gateUp = linear({{"mlp.gate_proj", config.feedForwardWidth}, {"mlp.up_proj", config.feedForwardWidth}},
                             config.width, config.feedForwardBias);
    weights->down = linear({{"mlp.down_proj", config.width}}, config.feedForwardWidth, config.feedForwardBias);
    return weights;
}

} // namespace revprobe
