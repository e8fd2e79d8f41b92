#include "core/nn/decoder/decoder.h"

#include "core/nn/decoder/key_value_cache.h"
#include "core/nn/decoder/rope.h"

#include <ATen/core/List.h>
#include <ATen/ops/tensor.h>

#include <numeric>

namespace revprobe {

Span Batch::append(const std::vector<int>& ids, Span trunk) {
    const auto start = static_cast<int>(tokens.size());
    tokens.insert(tokens.end(), ids.begin(), ids.end());
    sequences.push_back({{start, static_cast<int>(tokens.size())}, trunk});
    return sequences.back().rows;
}

/// What moves from block to block, and so from device to device.
struct Decoder::Pass {
    const Batch& batch;
    at::Tensor states, cosines, sines;
    /// All rows but those of a kept trunk.
    Span running;
    /// The rows that a block must update. The last block updates the output rows only.
    Span needed;

    Pass(const Batch& packed, const Decoder& decoder)
        : batch(packed), running{0, static_cast<int>(packed.tokens.size())} {
        if (batch.keptTrunk != nullptr) {
            running.start = batch.sequences.front().rows.end;
        }
        needed = running;

        const at::ScalarType type = decoder.kernels().type();
        states = decoder.embed(decoder.upload(batch.tokens)).to(type);

        std::vector<int> positions =
            batch.cache != nullptr ? batch.cache->positions() : std::vector<int>(batch.tokens.size());
        for (const auto& [rows, trunk] : batch.sequences) {
            std::iota(positions.begin() + rows.start, positions.begin() + rows.end, trunk.size());
        }
        const ModelConfig& config = decoder.config();
        const at::Tensor frequencies = at::tensor(ropeFrequencies(config.rope, config.headWidth)).to(states.device());
        const at::Tensor angles = decoder.upload(positions).to(at::kFloat).unsqueeze(1).mul(frequencies);
        cosines = angles.cos().mul_(config.rope.amplitude).to(type);
        sines = angles.sin().mul_(config.rope.amplitude).to(type);
    }

    Span keptRows() const { return {0, running.start}; }

    /// Null if the batch has no kept trunk.
    const KeptTrunk::Block* kept(int block) const {
        if (batch.keptTrunk == nullptr) {
            return nullptr;
        }
        return &batch.keptTrunk->blocks[block];
    }

    void moveTo(at::Device device) {
        for (at::Tensor* tensor : {&states, &cosines, &sines}) {
            *tensor = tensor->to(device);
        }
    }
};

Decoder::Decoder(ModelConfig config, Placement placement, std::unique_ptr<WeightSource> source,
                 std::unique_ptr<Kernels> kernels)
    : config_(std::move(config)), placement_(std::move(placement)), source_(std::move(source)),
      kernels_(std::move(kernels)), resident_(config_.blocks) {
    embeddings_ = source_->load("model.embed_tokens.weight", {config_.vocabulary, config_.width}, homeDevice());
    finalGain_ = source_->load("model.norm.weight", {config_.width}, homeDevice()).to(kernels_->type());
}

void Decoder::load(int depth, const Job& job) {
    if (depth == 0 && !head_) {
        const auto weights = [&] {
            return config_.tiedEmbeddings ? embeddings_
                                          : source_->load("lm_head.weight", embeddings_.sizes(), homeDevice());
        };
        head_ = kernels_->prepare({"lm_head", config_.vocabulary, config_.width, weights});
    }
    const int blocks = depth > 0 ? depth : config_.blocks;
    for (int block = 0; block < blocks; ++block) {
        if (const Placement::Block& place = placement_.blocks[block]; !place.streamed && !resident_[block]) {
            job.report({Message("Loading the model"), block, blocks});
            resident_[block] = loadBlock(config_, block, place.device, *source_, *kernels_);
            releaseFreedMemory();
        }
    }
}

at::Tensor Decoder::upload(const std::vector<int>& ids) const {
    return at::tensor(ids).to(homeDevice(), at::kLong);
}

at::Tensor Decoder::embed(const at::Tensor& ids) const {
    // Indexing, unlike index_select, exists on the meta device too.
    return embeddings_.index({ids});
}

at::Tensor Decoder::run(const Batch& batch, const Observers& observers, const Job& job) {
    load(batch.depth, job);
    Pass pass(batch, *this);
    rowsRun_ += pass.running.size();
    const Span outputRows{batch.firstOutputRow, pass.needed.end};
    const at::Tensor chosenRows = batch.chosenRows.empty() ? at::Tensor() : upload(batch.chosenRows);
    const auto outputs = [&] {
        const at::Tensor all = rowsOf(pass.states, outputRows);
        return chosenRows.defined() ? all.index({chosenRows.to(all.device())}) : all;
    };
    const auto show = [&](int index, const at::Tensor& states) {
        for (const auto& observer : observers) {
            observer->onState(index, states);
        }
    };

    for (int block = 0; block < config_.blocks; ++block) {
        job.throwIfStopped();
        const at::Device device = placement_.blocks[block].device;
        const auto weights =
            resident_[block] ? resident_[block] : loadBlock(config_, block, device, *source_, *kernels_);
        pass.moveTo(device);
        if (const KeptTrunk::Block* kept = pass.kept(block); kept != nullptr && kept->states.defined()) {
            rowsOf(pass.states, pass.keptRows()).copy_(kept->states);
        }
        for (const auto& observer : observers) {
            observer->onContext(block, rowsOf(pass.states, {0, outputRows.start}));
        }
        show(block, outputs());
        if (block + 1 == config_.blocks || block + 1 == batch.depth) {
            pass.needed = outputRows;
        }
        const at::Tensor mixed = attention(pass, block, *weights, observers);
        if (block + 1 == batch.depth) {
            return {};
        }
        weights->attentionOutput->apply(rowsOf(mixed, pass.needed).flatten(1), rowsOf(pass.states, pass.needed),
                                        Linear::Output::Add);
        feedForward(rowsOf(pass.states, pass.needed), *weights);
    }
    at::Tensor finalStates = outputs().to(homeDevice());
    kernels_->normalize(finalStates, finalGain_, config_.normEpsilon, finalStates);
    show(config_.blocks, finalStates);
    return finalStates;
}

at::Tensor Decoder::project(const Pass& pass, const BlockWeights& weights) {
    const at::Tensor states = rowsOf(pass.states, pass.running);
    const at::Tensor normed = normed_.shaped(states.sizes(), states.options());
    at::Tensor all = projected_.shaped(
        {pass.states.size(0), config_.heads + 2 * config_.keyValueHeads, config_.headWidth}, states.options());
    const at::Tensor heads = rowsOf(all, pass.running);
    kernels_->normalize(states, weights.attentionGain, config_.normEpsilon, normed);
    weights.queryKeyValue->apply(normed, heads.flatten(1));

    const int firstValueHead = config_.heads + config_.keyValueHeads;
    if (config_.queryKeyNorm) {
        const at::Tensor queries = heads.slice(1, 0, config_.heads);
        const at::Tensor keys = heads.slice(1, config_.heads, firstValueHead);
        kernels_->normalize(queries, weights.queryGain, config_.normEpsilon, queries);
        kernels_->normalize(keys, weights.keyGain, config_.normEpsilon, keys);
    }
    kernels_->rotate(heads.slice(1, 0, firstValueHead), rowsOf(pass.cosines, pass.running),
                     rowsOf(pass.sines, pass.running));
    return all;
}

at::Tensor Decoder::attention(Pass& pass, int block, const BlockWeights& weights, const Observers& observers) {
    const at::Tensor heads = project(pass, weights);
    const int firstValueHead = config_.heads + config_.keyValueHeads;
    const at::Tensor queries = heads.slice(1, 0, config_.heads);
    const at::Tensor keys = heads.slice(1, config_.heads, firstValueHead);
    const at::Tensor values = heads.slice(1, firstValueHead);
    at::Tensor mixed = mixed_.shaped(queries.sizes(), queries.options());
    const KeptTrunk::Block* kept = pass.kept(block);
    if (kept != nullptr) {
        rowsOf(keys, pass.keptRows()).copy_(kept->keys);
        rowsOf(values, pass.keptRows()).copy_(kept->values);
    }

    for (const auto& observer : observers) {
        observer->beforeAttention(block, heads.device());
    }
    if (pass.batch.cache != nullptr) {
        pass.batch.cache->attend(*kernels_, block, {queries, keys, values, {}, {}, mixed, config_.windowOf(block)});
    }
    for (int sequence = 0; sequence < pass.batch.sequences.size(); ++sequence) {
        const auto [rows, trunk] = pass.batch.sequences[sequence];
        AttentionTask task{rowsOf(queries, rows), rowsOf(keys, rows),  rowsOf(values, rows),   rowsOf(keys, trunk),
                           rowsOf(values, trunk), rowsOf(mixed, rows), config_.windowOf(block)};
        for (const auto& observer : observers) {
            observer->onAttention(block, sequence, task);
        }
        if (kept != nullptr && sequence == 0) {
            if (task.observe) {
                std::ranges::for_each(kept->attention, task.observe);
            }
        } else if (task.observe || rows.overlaps(pass.needed)) {
            kernels_->attend(task);
        }
    }
    for (const auto& observer : observers) {
        observer->afterAttention(block);
    }
    return mixed;
}

void Decoder::feedForward(const at::Tensor& states, const BlockWeights& weights) {
    const std::int64_t pieceRows = feedForwardRows(states.is_cuda());
    for (const at::Tensor& piece : states.chunk((states.size(0) + pieceRows - 1) / pieceRows)) {
        const at::Tensor normed = normed_.shaped(piece.sizes(), piece.options());
        const at::Tensor gateUp = projected_.shaped({piece.size(0), 2 * config_.feedForwardWidth}, piece.options());
        const at::Tensor gated = mixed_.shaped({piece.size(0), config_.feedForwardWidth}, piece.options());
        kernels_->normalize(piece, weights.feedForwardGain, config_.normEpsilon, normed);
        weights.gateUp->apply(normed, gateUp);
        kernels_->gate(gateUp, gated);
        weights.down->apply(gated, piece, Linear::Output::Add);
    }
}

at::Tensor Decoder::logits(const at::Tensor& finalStates) {
    at::Tensor result = projected_.shaped({finalStates.size(0), config_.vocabulary}, finalStates.options());
    head_->apply(finalStates, result);
    return result;
}

} // namespace revprobe
