#include "core/evidence/decoder/benchmark.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <cmath>
#include <numeric>
#include <ostream>
#include <random>

namespace revprobe {
namespace {

std::vector<int> syntheticBare() {
    return {0, 1, 2, 3};
}

/// Keys seen by the rows at these positions.
double keysSeen(Span positions, int window) {
    double keys = 0;
    for (int position = positions.start; position < positions.end; ++position) {
        keys += window > 0 ? std::min(window, position + 1) : position + 1;
    }
    return keys;
}

double rounded(double value) {
    return std::round(value * 1000) / 1000;
}

/// A table's values, column after column.
struct Columns {
    std::size_t rows;
    std::vector<float> values;

    explicit Columns(const FeatureTable& table) : rows(table.rows()), values(table.values()) {}

    explicit Columns(const StateTable& table) : rows(table.values.size() / table.columns), values(table.values.size()) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i % table.columns * rows + i / table.columns] = toFloat(table.values[i]);
        }
    }
};

double agreeingShare(const Columns& actual, const Columns& expected, double tolerance) {
    if (actual.values.size() != expected.values.size()) {
        return 0;
    }
    double agreeing = 0;
    for (std::size_t first = 0; first < expected.values.size(); first += expected.rows) {
        const auto wanted = std::span(expected.values).subspan(first, expected.rows);
        const auto got = std::span(actual.values).subspan(first, expected.rows);
        const double meanSize =
            std::transform_reduce(wanted.begin(), wanted.end(), 0.0, std::plus(), [](float v) { return std::abs(v); }) /
            static_cast<double>(expected.rows);
        for (std::size_t row = 0; row < expected.rows; ++row) {
            agreeing += std::abs(got[row] - wanted[row]) <= tolerance * (std::abs(wanted[row]) + meanSize) ? 1 : 0;
        }
    }
    return agreeing / static_cast<double>(expected.values.size());
}

} // namespace

double secondsTaken(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double floorMultiplyAdds(const ModelConfig& config, const Prompt& prompt, int barePrefix) {
    const auto trunk = static_cast<int>(prompt.prefix.size()) - 1;
    const auto blockWeights = static_cast<double>(config.blockParameters());
    // In the last block, source rows need their queries, keys and values, and nothing after attention.
    const double lastBlockWeights = 1.0 * config.width * (config.queryWidth() + 2 * config.keyWidth());
    double total = trunk * ((config.blocks - 1) * blockWeights + lastBlockWeights);
    for (int block = 0; block < config.blocks; ++block) {
        total += 2.0 * config.queryWidth() * keysSeen({0, trunk}, config.windowOf(block));
    }
    for (const auto& summary : prompt.summaries) {
        const auto count = static_cast<int>(summary.size());
        total += 2.0 * count * (config.blocks * blockWeights + static_cast<double>(config.embeddingParameters()));
        for (int block = 0; block < config.blocks; ++block) {
            for (const int first : {trunk, barePrefix - 1}) {
                total += 2.0 * config.queryWidth() * keysSeen({first, first + count}, config.windowOf(block));
            }
        }
        for (int position = trunk; position < trunk + count; ++position) {
            total += config.blocks * (position + 1.0) * (position + 2.0) / 2;
        }
    }
    return total;
}

BenchmarkRecorder::BenchmarkRecorder(const Prober& prober, double loadSeconds)
    : prober_(prober), rate_(prober.model().placement()),
      result_{.placement = prober.model().placement(), .threads = useThreads(0), .loadSeconds = loadSeconds} {}

void BenchmarkRecorder::afterBatch(std::span<const Prompt> prompts) {
    result_.probeSeconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - resumed_).count();
    for (const Prompt& prompt : prompts) {
        result_.multiplyAdds +=
            floorMultiplyAdds(prober_.model().config(), prompt, static_cast<int>(prober_.bare().size()));
        result_.pairs += static_cast<int>(prompt.summaries.size());
    }
    rate_.sample();
    result_.productRate = rate_.best();
    result_.peakBytes = peakMemory();
    result_.peakGpuBytes = peakGpuMemory(result_.placement.devices());
    resumed_ = std::chrono::steady_clock::now();
}

void BenchmarkResult::print(std::ostream& out, bool asJson) const {
    const double floorSeconds = 2 * multiplyAdds / productRate;
    const nlohmann::ordered_json figures{{"model", model},
                                         {"features", features},
                                         {"devices", placement.devices()},
                                         {"precision", nameOf(placement.precision)},
                                         {"threads", threads},
                                         {"streamed_blocks", placement.streamedBlocks()},
                                         {"pairs", pairs},
                                         {"load_seconds", rounded(loadSeconds)},
                                         {"probe_seconds", rounded(probeSeconds)},
                                         {"pairs_per_minute", rounded(60 * pairs / probeSeconds)},
                                         {"peak_memory_mb", peakBytes / 1'000'000},
                                         {"peak_gpu_mb", peakGpuBytes / 1'000'000},
                                         {"product_gflops", rounded(productRate / 1e9)},
                                         {"floor_seconds", rounded(floorSeconds)},
                                         {"share_of_floor", rounded(floorSeconds / probeSeconds)}};
    const auto text = [](const auto& value) {
        return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    };
    if (asJson) {
        out << text(figures) << '\n';
        return;
    }
    for (const auto& [key, value] : figures.items()) {
        std::string label = key;
        std::ranges::replace(label, '_', ' ');
        label.resize(18, ' ');
        std::string shown = text(value);
        std::erase_if(shown, [](char c) { return c == '"' || c == '[' || c == ']'; });
        out << label << shown << '\n';
    }
}

Prompt randomPrompt(int vocabulary, int sourceTokens, const std::vector<int>& summaryTokens, unsigned seed) {
    std::mt19937 random(seed);
    const auto draw = [&](int count) {
        std::vector<int> ids(count);
        std::ranges::generate(ids, [&] { return static_cast<int>(random() % vocabulary); });
        return ids;
    };
    Prompt prompt{draw(sourceTokens + 2), {1, sourceTokens + 1}};
    std::ranges::transform(summaryTokens, std::back_inserter(prompt.summaries), draw);
    return prompt;
}

BenchmarkResult benchmarkSynthetic(const std::function<LanguageModel()>& load, const SyntheticWork& work,
                                   const Job& job) {
    std::optional<Prober> prober;
    const double loadSeconds = secondsTaken([&] {
        prober.emplace(load(), syntheticBare());
        // A GPU's libraries start up on first use.
        prober->read(std::array{randomPrompt(prober->model().config().vocabulary, 8, {4}, 0)}, work.sources, job);
    });
    std::vector<Prompt> prompts;
    prompts.reserve(work.pairs);
    for (int pair = 0; pair < work.pairs; ++pair) {
        prompts.push_back(
            randomPrompt(prober->model().config().vocabulary, work.sourceTokens, {work.summaryTokens}, pair));
    }
    const int perBatch = std::max(1, prober->model().placement().batchRows / prompts.front().rows());
    BenchmarkRecorder recorder(*prober, loadSeconds);
    for (int first = 0; first < work.pairs; first += perBatch) {
        job.report({Message("Probing"), first, work.pairs});
        const auto batch = std::span(prompts).subspan(first, std::min(perBatch, work.pairs - first));
        prober->read(batch, work.sources, job);
        recorder.afterBatch(batch);
    }
    return recorder.result();
}

Agreement agreementOf(const Reading& actual, const Reading& expected, double tolerance) {
    Agreement shares;
    for (const char* name : {block::paper, block::grounded}) {
        if (const auto table = expected.blocks.find(name); table != expected.blocks.end()) {
            shares[name] = agreeingShare(Columns(actual.blocks.at(name).select(table->second.names())),
                                         Columns(table->second), tolerance);
        }
    }
    for (const auto& [name, table] : expected.hiddenStates) {
        shares[name] = agreeingShare(Columns(actual.hiddenStates.at(name)), Columns(table), tolerance);
    }
    return shares;
}

Agreement agreementWithCpu(ModelConfig shape, Placement placement, double tolerance, const SourceIds& sources) {
    shape.blocks = std::min(shape.blocks, 4);
    shape.vocabulary = std::min(shape.vocabulary, 8192);
    shape.feedForwardWidth = std::min(shape.feedForwardWidth, 2048);
    // Spread over every device that the whole model would use, and streamed to need little memory.
    const std::vector<std::string> devices = placement.devices();
    placement.blocks.clear();
    for (int block = 0; block < shape.blocks; ++block) {
        placement.blocks.push_back({devices[block * devices.size() / shape.blocks], true});
    }
    const Placement cpu{Precision::Float32, std::vector<Placement::Block>(shape.blocks, {"cpu", true})};
    const std::array prompts{randomPrompt(shape.vocabulary, 150, {40}, 1)};
    const auto measure = [&](const Placement& where) {
        return Prober(LanguageModel::random(shape, where), syntheticBare()).read(prompts, sources).front();
    };
    const Reading expected = measure(cpu);
    return agreementOf(measure(placement), expected, tolerance);
}

} // namespace revprobe
