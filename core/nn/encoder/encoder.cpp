#include "core/nn/encoder/encoder.h"

#include <ATen/core/List.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/tensor.h>

namespace revprobe {
namespace {

constexpr int classes = 3;

at::Tensor indices(const std::vector<int>& values, at::Device device) {
    return at::tensor(values).to(device, at::kLong);
}

} // namespace

class Encoder::Loader {
public:
    Loader(const EncoderConfig& config, const WeightSource& source, Kernels& kernels, at::Device device)
        : config_(config), source_(source), kernels_(kernels), device_(device) {}

    at::Tensor tensor(const std::string& name, at::IntArrayRef shape) const {
        return source_.load(name, shape, device_).to(at::kFloat);
    }

    Norm norm(const std::string& owner) const {
        return {tensor(owner + ".LayerNorm.weight", {config_.width}).to(kernels_.type()),
                tensor(owner + ".LayerNorm.bias", {config_.width}).to(kernels_.type())};
    }

    /// [distances, width]: the relative embeddings, from the most negative distance up.
    at::Tensor distances(int longestSequence) const {
        std::vector<int> buckets;
        for (int distance = 1 - longestSequence; distance < longestSequence; ++distance) {
            buckets.push_back(config_.bucketOf(distance));
        }
        const at::Tensor embeddings =
            tensor("deberta.encoder.rel_embeddings.weight", {2 * config_.buckets, config_.width});
        const auto [gain, bias] = norm("deberta.encoder");
        return at::layer_norm(embeddings, {config_.width}, gain.to(at::kFloat), bias.to(at::kFloat),
                              config_.normEpsilon)
            .index({indices(buckets, device_)});
    }

    Block block(int number, const at::Tensor& distances) const {
        const std::string prefix = "deberta.encoder.layer." + std::to_string(number) + ".";
        const std::string self = prefix + "attention.self.";
        const int width = config_.width;
        Block block{.queryKeyValue =
                        linear({self + "query_proj", self + "key_proj", self + "value_proj"}, width, width),
                    .attentionOutput = linear({prefix + "attention.output.dense"}, width, width),
                    .up = linear({prefix + "intermediate.dense"}, config_.feedForwardWidth, width),
                    .down = linear({prefix + "output.dense"}, width, config_.feedForwardWidth),
                    .attentionNorm = norm(prefix + "attention.output"),
                    .feedForwardNorm = norm(prefix + "output")};

        // The distances are the same for every text, so they go through the projections once.
        const at::Tensor input = distances.to(kernels_.type());
        const at::Tensor projected = input.new_empty({input.size(0), 3 * width});
        block.queryKeyValue->apply(input, projected);
        const at::Tensor byHead = projected.to(at::kFloat).t().reshape({3, config_.heads, -1, input.size(0)});
        block.distanceQueries = byHead[0].clone(at::MemoryFormat::Contiguous);
        block.distanceKeys = byHead[1].flip(2).contiguous();
        return block;
    }

private:
    /// Matrices that read the same input are stacked into one.
    std::unique_ptr<Linear> linear(const std::vector<std::string>& parts, std::int64_t outputs,
                                   std::int64_t inputs) const {
        const auto stacked = [&](const char* suffix, at::IntArrayRef shape) {
            std::vector<at::Tensor> tensors;
            tensors.reserve(parts.size());
            for (const std::string& part : parts) {
                tensors.push_back(tensor(part + suffix, shape));
            }
            return at::cat(tensors);
        };
        return kernels_.prepare({parts.front(), outputs * std::ssize(parts), inputs,
                                 [&] { return stacked(".weight", {outputs, inputs}); },
                                 stacked(".bias", {outputs}).to(kernels_.type())});
    }

    const EncoderConfig& config_;
    const WeightSource& source_;
    Kernels& kernels_;
    at::Device device_;
};

Encoder::Encoder(const EncoderConfig& config, int longestSequence, const Placement& placement,
                 const WeightSource& source, std::unique_ptr<Kernels> kernels, const Job& job)
    : config_(config), kernels_(std::move(kernels)) {
    const at::Device device = placement.blocks.front().device;
    const Loader loader(config_, source, *kernels_, device);
    // They are half of all weights, and no Linear makes them smaller.
    embeddings_ = source.load("deberta.embeddings.word_embeddings.weight", {config.vocabulary, config.width}, device)
                      .to(placement.precision == Precision::Float32 ? at::kFloat : at::kHalf);
    embeddingNorm_ = loader.norm("deberta.embeddings");
    const at::Tensor distances = loader.distances(longestSequence);
    for (int block = 0; block < config.blocks; ++block) {
        job.report({Message("Loading the encoder"), block, config.blocks});
        blocks_.push_back(loader.block(block, distances));
    }
    poolerWeight_ = loader.tensor("pooler.dense.weight", {config.width, config.width});
    poolerBias_ = loader.tensor("pooler.dense.bias", {config.width});
    classWeight_ = loader.tensor("classifier.weight", {classes, config.width});
    classBias_ = loader.tensor("classifier.bias", {classes});
    releaseFreedMemory();
}

at::Tensor Encoder::normalized(const at::Tensor& states, const Norm& norm) const {
    return at::layer_norm(states, {config_.width}, norm.gain, norm.bias, config_.normEpsilon);
}

at::Tensor Encoder::attention(const at::Tensor& states, std::span<const Span> sequences, const Block& block) {
    const at::Tensor all =
        projected_.shaped({states.size(0), 3 * config_.heads, config_.width / config_.heads}, states.options());
    block.queryKeyValue->apply(states, all.flatten(1));
    const auto parts = all.chunk(3, 1);
    const at::Tensor mixed = mixed_.shaped(parts[0].sizes(), states.options());
    kernels_->attendRelatively(
        {parts[0], parts[1], parts[2], mixed, sequences, block.distanceKeys, block.distanceQueries});
    return mixed.flatten(1);
}

at::Tensor Encoder::finish(const at::Tensor& states, const at::Tensor& mixed, const Block& block) {
    block.attentionOutput->apply(mixed, states, Linear::Output::Add);
    const at::Tensor attended = normalized(states, block.attentionNorm);
    at::Tensor wide = projected_.shaped({states.size(0), config_.feedForwardWidth}, states.options());
    block.up->apply(attended, wide);
    block.down->apply(at::gelu_(wide), attended, Linear::Output::Add);
    return normalized(attended, block.feedForwardNorm);
}

at::Tensor Encoder::run(const std::vector<int>& tokens, std::span<const Span> sequences, const StateObserver& observe,
                        const Job& job) {
    const at::Device device = embeddings_.device();
    at::Tensor states = normalized(embeddings_.index({indices(tokens, device)}).to(kernels_->type()), embeddingNorm_);
    for (int block = 0; block < config_.blocks; ++block) {
        job.throwIfStopped();
        observe(block, states);
        at::Tensor mixed = attention(states, sequences, blocks_[block]);
        if (block + 1 == config_.blocks) {
            // The classes are read at each sequence's first token only.
            std::vector<int> starts;
            std::ranges::transform(sequences, std::back_inserter(starts), &Span::start);
            states = states.index({indices(starts, device)});
            mixed = mixed.index({indices(starts, device)});
        }
        states = finish(states, mixed, blocks_[block]);
    }
    return at::linear(at::gelu(at::linear(states.to(at::kFloat), poolerWeight_, poolerBias_)), classWeight_,
                      classBias_);
}

} // namespace revprobe
