#include "core/evidence/decoder/prober.h"

#include "core/evidence/decoder/device_pass.h"
#include "core/evidence/decoder/output_features.h"
#include "core/evidence/decoder/source_cache.h"
#include "core/evidence/grounded_plan.h"
#include "core/nn/decoder/guard.h"

#include <cmath>
#include <cstring>

namespace revprobe {
namespace {

/// Enough for a source of 2,800 tokens with SmolLM2-1.7B on a CPU.
constexpr std::int64_t largestSourceCache = 2'000'000'000;
/// So that the default check stays under 3 GB. It holds 1,400 tokens.
constexpr std::int64_t largestLowerCache = 450'000'000;

Blocks unpack(const DevicePass& pass, std::span<const int> ids, const float* rows, int vocabulary) {
    const std::int64_t stride = pass.values.size(1);
    Blocks blocks;
    const float* column = rows + stride - std::ssize(pass.names);
    if (column != rows) {
        std::vector<Prediction> predictions(ids.size());
        for (std::size_t row = 0; row < ids.size(); ++row) {
            std::memcpy(&predictions[row], rows + row * stride, sizeof(Prediction));
        }
        addOutputFeatures(blocks, ids, predictions, vocabulary);
    }
    for (const auto& [block, name] : pass.names) {
        FeatureTable& table = blocks.try_emplace(block, static_cast<int>(ids.size())).first->second;
        table.compute(name, [&](int row) { return column[row * stride]; });
        ++column;
    }
    return blocks;
}

/// The observers fill the `grounded` block as far as the passes go, and the `lower` block is a part of that.
void addLowerBlock(Blocks& blocks, const GroundedPlan& plan, bool bothPasses) {
    const FeatureTable& grounded = blocks.at(block::grounded);
    FeatureTable lower(grounded.rows());
    for (const std::string& name : plan.lowerColumns()) {
        lower.add(std::string(lowerPrefix) + name, grounded.column(name));
    }
    blocks[block::lower] = std::move(lower);
    if (!bothPasses) {
        blocks.erase(block::grounded);
    }
}

StateTables unpackStates(const DevicePass& pass, Span tokens) {
    StateTables hiddenStates;
    for (const auto& [name, values] : pass.hiddenStates) {
        const at::Tensor rows = rowsOf(values, tokens).cpu();
        const auto* first = static_cast<const Half*>(rows.const_data_ptr());
        hiddenStates[name] = {static_cast<std::size_t>(rows.size(1)), {first, first + rows.numel()}};
    }
    return hiddenStates;
}

} // namespace

struct Prober::Prior {
    at::Tensor logProbabilities;
};

int Prompt::rows() const {
    std::size_t count = prefix.size();
    for (const auto& summary : summaries) {
        count += 2 * summary.size();
    }
    return static_cast<int>(count);
}

Prober::Prober(LanguageModel model, std::vector<int> bare)
    : model_(std::move(model)), bare_(std::move(bare)), cache_(std::make_unique<SourceCache>()) {}

Prober::~Prober() {
    // A kept source and the weights are many small allocations, which glibc would not give back by itself.
    cache_.reset();
    model_ = {};
    releaseFreedMemory();
}

std::vector<Reading> Prober::read(std::span<const Prompt> prompts, const SourceIds& sources, const Job& job,
                                  std::int64_t cacheRoom) {
    std::vector<Reading> results;
    runGuarded([&] {
        Layout layout(prompts, bare_, sources);
        layout.batch.depth = depthFor(model_.config(), sources);
        if (!prior_ && layout.bothPasses) {
            prior_ = std::make_unique<Prior>(runPrior(model_.decoder(), job));
        }
        const std::int64_t room = layout.bothPasses ? cacheRoom : std::min(cacheRoom, largestLowerCache);
        std::unique_ptr<Observer> recorder = cache_->prepare(layout, model_.decoder(), room);
        const DevicePass pass = runPasses(model_.decoder(), layout, prior_ ? prior_->logProbabilities : at::Tensor(),
                                          job, std::move(recorder));
        const at::Tensor onHost = pass.values.cpu().contiguous();
        const std::span values(onHost.const_data_ptr<float>(), onHost.numel());
        if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
            throw Error("The model gave numbers that are not finite. Its weights may be damaged.");
        }
        for (const Layout::Branch& branch : layout.branches) {
            const Span tokens = layout.realTokens(branch);
            results.push_back({unpack(pass, std::span(layout.targets).subspan(tokens.start, tokens.size()),
                                      &values[tokens.start * onHost.size(1)], model_.config().vocabulary),
                               unpackStates(pass, tokens)});
            if (sources.contains(source_id::lower)) {
                addLowerBlock(results.back().blocks, {{model_.config().blocks, model_.config().heads}},
                              layout.bothPasses);
            }
        }
    });
    return results;
}

std::int64_t Prober::cachedBytes() const {
    return cache_->bytes();
}

int depthFor(const ModelConfig& config, const SourceIds& sources) {
    return needLowerLayersOnly(sources) ? GroundedPlan{{config.blocks, config.heads}}.lowerDepth() : 0;
}

std::int64_t sourceCacheRoom(const ModelConfig& config, const Placement& placement, std::int64_t memoryLimit) {
    if (placement.streamedBlocks() > 0) {
        return 0;
    }
    // The other half is for the batch and for other programs.
    std::int64_t room = std::min(placement.batchRoom / 2, largestSourceCache);
    if (memoryLimit > 0) {
        room = std::min(room, memoryLimit - memoryNeeded(config, placement.precision, !placement.onCpu()));
    }
    return std::max<std::int64_t>(room, 0);
}

} // namespace revprobe
