#include "core/evidence/decoder/prober.h"

#include "core/evidence/decoder/device_pass.h"
#include "core/evidence/decoder/output_features.h"
#include "core/evidence/decoder/source_cache.h"
#include "core/evidence/grounded_plan.h"
#include "core/nn/decoder/guard.h"

#include <ATen/ops/cat.h>

#include <cmath>
#include <cstring>

namespace revprobe {
namespace {

/// Enough for a source of 2,800 tokens with SmolLM2-1.7B on a CPU.
constexpr std::int64_t largestSourceCache = 2'000'000'000;
/// So that the default check stays under 3 GB. It holds 1,400 tokens.
constexpr std::int64_t largestLowerCache = 450'000'000;

/// Each batch of questions runs the source again, so it should be long beside one.
constexpr int mostMaskedRows = 16384;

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

/// Some columns of a table, each with `prefix` before its name.
FeatureTable prefixed(std::string_view prefix, const FeatureTable& table, const std::vector<std::string>& names) {
    FeatureTable result(table.rows());
    for (const std::string& name : names) {
        result.add(std::string(prefix) + name, table.column(name));
    }
    return result;
}

/// The observers fill the `grounded` block as far as the passes go, and the `lower` block is a part of that.
void addLowerBlock(Blocks& blocks, const GroundedPlan& plan, bool bothPasses) {
    blocks[block::lower] = prefixed(lowerPrefix, blocks.at(block::grounded), plan.lowerColumns());
    if (!bothPasses) {
        blocks.erase(block::grounded);
    }
}

/// [tokens, values], contiguous.
at::Tensor checkedOnHost(const at::Tensor& values) {
    at::Tensor onHost = values.cpu().contiguous();
    const std::span all(onHost.const_data_ptr<float>(), onHost.numel());
    if (!std::ranges::all_of(all, [](float value) { return std::isfinite(value); })) {
        throw Error("The model gave numbers that are not finite. Its weights may be damaged.");
    }
    return onHost;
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

/// The tokens from `first` on whose questions make one batch of at most `room` bytes. At least one.
Span nextQuestions(const Prompt& prompt, std::size_t summary, int first, const ModelConfig& config, std::int64_t room) {
    const MaskQuestions& questions = prompt.questions[summary];
    const std::int64_t positions = std::ssize(prompt.prefix) + std::ssize(questions);
    Span tokens{first, first};
    for (std::int64_t rows = positions + std::ssize(questions); tokens.end < questions.size(); ++tokens.end) {
        rows += 2 * std::ssize(questions[tokens.end]);
        if (!tokens.empty() &&
            (rows > mostMaskedRows || batchBytes(config, rows, (tokens.size() + 1) * positions, false) > room)) {
            break;
        }
    }
    return tokens;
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
        const at::Tensor onHost = checkedOnHost(pass.values);
        for (const Layout::Branch& branch : layout.branches) {
            const Span tokens = layout.realTokens(branch);
            results.push_back({unpack(pass, std::span(layout.targets).subspan(tokens.start, tokens.size()),
                                      onHost[tokens.start].const_data_ptr<float>(), model_.config().vocabulary),
                               unpackStates(pass, tokens)});
            if (sources.contains(source_id::lower)) {
                addLowerBlock(results.back().blocks, {{model_.config().blocks, model_.config().heads}},
                              layout.bothPasses);
            }
        }
        auto result = results.begin();
        for (const Prompt& prompt : prompts) {
            for (std::size_t summary = 0; summary < prompt.questions.size(); ++summary) {
                (result++)->blocks[block::masked] = readMasked(prompt, summary, job);
            }
        }
    });
    return results;
}

FeatureTable Prober::readMasked(const Prompt& prompt, std::size_t summary, const Job& job) {
    const std::vector<int>& ids = prompt.summaries[summary];
    const std::int64_t room = model_.placement().batchRoom - cache_->bytes();
    DevicePass pass;
    std::vector<at::Tensor> parts;
    for (Span tokens; tokens.end < ids.size();) {
        tokens = nextQuestions(prompt, summary, tokens.end, model_.config(), room);
        pass = runPasses(model_.decoder(), Layout(prompt, summary, tokens, bare_), prior_->logProbabilities, job);
        parts.push_back(checkedOnHost(pass.values));
    }
    // All at once, because a token's neighbours may be in another batch.
    const Blocks blocks = unpack(pass, ids, at::cat(parts).const_data_ptr<float>(), model_.config().vocabulary);
    const FeatureTable& paper = blocks.at(block::paper);
    return prefixed(maskedPrefix, paper, paper.names());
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
