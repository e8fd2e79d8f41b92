#include "core/evidence/decoder/prober.h"

#include "core/evidence/decoder/device_pass.h"
#include "core/evidence/decoder/output_features.h"
#include "core/nn/decoder/guard.h"

#include <cmath>
#include <cstring>

namespace revprobe {
namespace {

constexpr int predictionValues = sizeof(Prediction) / sizeof(float);

Blocks unpack(const DevicePass& pass, std::span<const int> ids, const float* rows, int vocabulary) {
    const std::int64_t stride = pass.values.size(1);
    std::vector<Prediction> predictions(ids.size());
    for (std::size_t row = 0; row < ids.size(); ++row) {
        std::memcpy(&predictions[row], rows + row * stride, sizeof(Prediction));
    }
    Blocks blocks;
    addOutputFeatures(blocks, ids, predictions, vocabulary);
    const float* column = rows + predictionValues;
    for (const auto& [block, name] : pass.names) {
        FeatureTable& table = blocks.try_emplace(block, static_cast<int>(ids.size())).first->second;
        table.compute(name, [&](int row) { return column[row * stride]; });
        ++column;
    }
    return blocks;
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

Prober::Prober(LanguageModel model, std::vector<int> bare) : model_(std::move(model)), bare_(std::move(bare)) {}

Prober::~Prober() = default;

std::vector<Blocks> Prober::probe(std::span<const Prompt> prompts, const Job& job) {
    std::vector<Blocks> results;
    for (Reading& reading : read(prompts, Scope::Paper, job)) {
        results.push_back(std::move(reading.blocks));
    }
    return results;
}

std::vector<Reading> Prober::read(std::span<const Prompt> prompts, Scope scope, const Job& job) {
    std::vector<Reading> results;
    runGuarded([&] {
        if (!prior_) {
            prior_ = std::make_unique<Prior>(runPrior(model_.decoder(), job));
        }
        const Layout layout(prompts, bare_, scope);
        const DevicePass pass = runPasses(model_.decoder(), layout, prior_->logProbabilities, job);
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
        }
    });
    return results;
}

} // namespace revprobe
