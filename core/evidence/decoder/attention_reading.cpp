#include "core/evidence/decoder/attention_reading.h"

#include "core/evidence/decoder/branching.h"
#include "core/evidence/decoder/observers/observers.h"
#include "core/evidence/grounded_plan.h"
#include "core/nn/decoder/guard.h"
#include "core/nn/kernels/distribution_summary.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>

#include <numeric>

namespace revprobe {
namespace {

constexpr std::int64_t focusedHeads = 16;

/// [rows, positions]: what each weight is multiplied by.
at::Tensor damping(Span positions, at::Device device) {
    const std::vector byDistance{0.F, .166F, .209F, .330F, .461F, .593F, .675F, .739F, .813F, .874F, .939F, 1.F};
    const at::Tensor seen = at::arange(positions.end, at::device(device).dtype(at::kLong));
    const at::Tensor distances = rowsOf(seen, positions).unsqueeze(1).sub(seen).clamp_(0, std::ssize(byDistance) - 1);
    const at::Tensor factors = at::tensor(byDistance).to(device).take(distances);
    factors.select(1, 0).zero_();
    return factors;
}

/// What is kept of one summary while the blocks go by.
struct Kept {
    struct Heads {
        at::Tensor entropies; ///< [heads, rows]
        at::Tensor weights;   ///< [heads, rows, summary tokens]
    };

    std::map<int, Heads> sharpest;                     ///< By a tile's first row.
    std::map<int, std::vector<at::Tensor>> toPrevious; ///< By block, each tile's [heads, rows].
};

class AttentionReader final : public Observer {
public:
    AttentionReader(const Decoder& decoder, const Prompt& prompt, std::vector<Kept>& kept)
        : decoder_(decoder), passage_(prompt), kept_(kept) {}

    void onAttention(int block, int sequence, AttentionTask& task) override {
        if (sequence > 0) {
            task.keptHeads.resize(decoder_.config().heads);
            std::iota(task.keptHeads.begin(), task.keptHeads.end(), 0);
            task.observe = [=, this](const AttentionTile& tile) { reduce(block, sequence - 1, tile); };
        }
    }

private:
    void reduce(int block, int summary, const AttentionTile& tile) {
        const auto prefix = static_cast<int>(passage_.prefix.size());
        const Span positions = shifted(tile.rows, prefix - 1);
        if (const int blocks = decoder_.config().blocks; block >= blocks / 3 && block <= (2 * blocks + 2) / 3) {
            kept_[summary].toPrevious[block].push_back(tile.heads.diagonal(positions.start - 1, 1, 2).clone());
        }

        const at::Tensor weights = tile.heads.mul_(damping(positions, tile.heads.device()));
        weights.div_(weights.sum(2, true).add_(epsilon));
        const auto missing = prefix + std::ssize(passage_.summaries[summary]) - positions.end;
        Kept::Heads heads{decoder_.kernels().describeAttention(weights, prefix).select(1, 0),
                          at::constant_pad_nd(weights.slice(2, prefix), {0, missing})};
        Kept::Heads& best = kept_[summary].sharpest[tile.rows.start];
        if (best.weights.defined()) {
            heads = {at::cat({best.entropies.to(weights.device()), heads.entropies}),
                     at::cat({best.weights.to(weights.device()), heads.weights})};
        }
        const auto [entropies, which] = heads.entropies.topk(std::min(focusedHeads, heads.entropies.size(0)), 0, false);
        best = {entropies, heads.weights.gather(0, which.unsqueeze(2).expand({-1, -1, heads.weights.size(2)}))};
    }

    const Decoder& decoder_;
    const Prompt& passage_;
    std::vector<Kept>& kept_;
};

AttentionReading finish(const Kept& kept, const at::Tensor& finalStates) {
    AttentionReading reading;
    for (const auto& [block, tiles] : kept.toPrevious) {
        const at::Tensor ownRows = at::cat(tiles, 1).slice(1, 1);
        // The first token has no summary token before it.
        reading.toPrevious.push_back(valuesOf(ownRows[ownRows.slice(1, 1).sum(1).argmax().item<std::int64_t>()]));
    }
    std::vector<at::Tensor> tiles;
    tiles.reserve(kept.sharpest.size());
    for (const auto& [row, heads] : kept.sharpest) {
        tiles.push_back(heads.weights.amax(0));
    }
    reading.focus = rowValuesOf(at::cat(tiles).slice(0, 0, -1));
    const at::Tensor units = unitRows(finalStates.slice(0, 1).to(at::kFloat));
    reading.cosines = rowValuesOf(units.mm(units.t()));
    return reading;
}

class SourceReader final : public Observer {
public:
    SourceReader(Span blocks, Span source, at::Tensor mean)
        : blocks_(blocks), source_(source), mean_(std::move(mean)) {}

    void onAttention(int block, int sequence, AttentionTask& task) override {
        if (sequence > 0 && blocks_.contains(block)) {
            task.observe = [=, this](const AttentionTile& tile) {
                rowsOf(mean_, tile.rows).add_(columnsOf(tile.mean, source_).cpu(), 1.0 / blocks_.size());
            };
        }
    }

private:
    Span blocks_;
    Span source_;
    at::Tensor mean_;
};

} // namespace

std::vector<AttentionReading> readAttention(const LanguageModel& model, const Prompt& prompt, const Job& job) {
    std::vector<AttentionReading> readings;
    runGuarded([&] {
        std::vector<Kept> kept(prompt.summaries.size());
        Observers observers;
        observers.push_back(std::make_unique<AttentionReader>(model.decoder(), prompt, kept));
        const Batch batch = branchedBatch(prompt);
        const at::Tensor finalStates = model.decoder().run(batch, observers, job);
        for (std::size_t i = 0; i < kept.size(); ++i) {
            readings.push_back(finish(kept[i], branchRows(finalStates, batch, i)));
        }
    });
    return readings;
}

TokenRows readSourceAttention(const LanguageModel& model, const Prompt& prompt, const Job& job) {
    TokenRows rows;
    runGuarded([&] {
        const at::Tensor mean = at::zeros({std::ssize(prompt.summaries.at(0)) + 1, prompt.source.size()});
        Observers observers;
        const GroundedPlan plan{{model.config().blocks, model.config().heads}};
        observers.push_back(std::make_unique<SourceReader>(plan.linkedBlocks(), prompt.source, mean));
        model.decoder().run(branchedBatch(prompt), observers, job);
        rows = rowValuesOf(mean.slice(0, 0, -1));
    });
    return rows;
}

} // namespace revprobe
