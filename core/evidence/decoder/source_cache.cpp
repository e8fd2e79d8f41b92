#include "core/evidence/decoder/source_cache.h"

#include "core/evidence/decoder/observers/observers.h"
#include "core/evidence/grounded_plan.h"

namespace revprobe {
namespace {

/// Of a source's states, the observers read only those that a summary is aligned with. They are kept for the paper's
/// features too, so that a kept source serves every detector.
std::vector<int> statesToKeep(const ModelConfig& config) {
    return GroundedPlan{{config.blocks, config.heads}}.alignedStates();
}

int blocksRun(const Layout& layout, const ModelConfig& config) {
    return layout.batch.depth > 0 ? layout.batch.depth : config.blocks;
}

/// An upper bound: attention counts as a whole square, since the kernels decide how it is cut into tiles.
std::int64_t bytesToKeep(const Decoder& decoder, const Layout& layout, std::int64_t rows) {
    const ModelConfig& config = decoder.config();
    const int blocks = blocksRun(layout, config);
    const std::int64_t rowValues = 2 * config.keyWidth() * blocks + config.width * std::ssize(statesToKeep(config));
    const auto valueBytes = static_cast<std::int64_t>(at::elementSize(decoder.kernels().type()));
    const std::int64_t attentionCells = layout.bothPasses ? rows * rows * blocks : 0;
    return rows * rowValues * valueBytes + attentionCells * std::int64_t{sizeof(float)};
}

std::int64_t bytesToRun(const Layout& layout, const ModelConfig& config) {
    std::int64_t cells = 0;
    for (const Layout::Branch& branch : layout.branches) {
        cells += std::int64_t{branch.tokens.size()} * (branch.prefix + branch.tokens.size());
    }
    return batchBytes(config, std::ssize(layout.batch.tokens), cells, layout.grounded);
}

/// The decoder overwrites what it shows to observers. The copy stays on the same device.
at::Tensor copyOf(const at::Tensor& tensor) {
    return tensor.clone(at::MemoryFormat::Contiguous);
}

/// Gathers the batch's first sequence, and hands it over only when it is whole, so a stopped pass leaves nothing.
class TrunkRecorder final : public Observer {
public:
    TrunkRecorder(std::span<const int> tokens, const Layout& layout, const ModelConfig& config, KeptTrunk& result)
        : states_(statesToKeep(config)), result_(result) {
        trunk_.hasAttention = layout.bothPasses;
        trunk_.tokens.assign(tokens.begin(), tokens.end());
        trunk_.blocks.resize(blocksRun(layout, config));
    }

    void onContext(int index, const at::Tensor& states) override {
        if (std::ranges::binary_search(states_, index)) {
            trunk_.blocks[index].states = copyOf(states.slice(0, 0, std::ssize(trunk_.tokens)));
        }
    }

    void onAttention(int block, int sequence, AttentionTask& task) override {
        if (sequence != 0) {
            return;
        }
        KeptTrunk::Block& kept = trunk_.blocks[block];
        kept.keys = copyOf(task.keys);
        kept.values = copyOf(task.values);
        if (trunk_.hasAttention) {
            alsoObserve(task, [&kept](const AttentionTile& tile) {
                kept.attention.push_back({.rows = tile.rows, .mean = copyOf(tile.mean)});
            });
        }
    }

    void afterAttention(int block) override {
        if (block + 1 == trunk_.blocks.size()) {
            result_ = std::move(trunk_);
        }
    }

private:
    std::vector<int> states_;
    KeptTrunk trunk_;
    KeptTrunk& result_;
};

} // namespace

std::unique_ptr<Observer> SourceCache::prepare(Layout& layout, const Decoder& decoder, std::int64_t room) {
    const auto tokens = std::span(layout.batch.tokens).first(layout.batch.sequences.front().rows.size());
    const bool oneSource = layout.branches.back().trunkSequence == 0;
    // The batch comes first: one that fits without a kept source must never run out of memory because of one.
    const std::int64_t besideBatch = decoder.placement().batchRoom - bytesToRun(layout, decoder.config());
    const bool keep =
        oneSource && !tokens.empty() && bytesToKeep(decoder, layout, std::ssize(tokens)) <= std::min(room, besideBatch);
    if (keep && std::ranges::equal(tokens, kept_.tokens) && (kept_.hasAttention || !layout.bothPasses)) {
        layout.batch.keptTrunk = &kept_;
        return nullptr;
    }
    kept_ = {};
    if (!keep) {
        return nullptr;
    }
    return std::make_unique<TrunkRecorder>(tokens, layout, decoder.config(), kept_);
}

std::int64_t SourceCache::bytes() const {
    std::size_t total = 0;
    for (const KeptTrunk::Block& block : kept_.blocks) {
        total += block.keys.nbytes() + block.values.nbytes();
        if (block.states.defined()) {
            total += block.states.nbytes();
        }
        for (const AttentionTile& tile : block.attention) {
            total += tile.mean.nbytes();
        }
    }
    return static_cast<std::int64_t>(total);
}

} // namespace revprobe
