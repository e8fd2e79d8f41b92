// The benchmark of the engine-only build, which has no library for command lines.
#include "core/evidence/decoder/benchmark.h"
#include "core/nn/known_models.h"

#include <algorithm>
#include <charconv>
#include <iostream>

using namespace revprobe;

namespace {

void printUsage(std::ostream& out) {
    out << "Usage: revprobe-bench SHAPE [--pairs N] [--source-tokens N] [--summary-tokens N] [--threads N]\n"
           "         [--device auto|cpu|cuda] [--precision auto|float32|bfloat16|int8]\n"
           "         [--features paper|grounded] [--json]\n"
           "Times the probe on random weights and tokens. On a GPU it then checks CUDA against the CPU.\n"
           "Shapes:";
    for (const KnownModel& model : knownModels()) {
        out << ' ' << model.name;
    }
    out << '\n';
}

struct Arguments {
    const KnownModel* model = nullptr;
    SyntheticWork work;
    RuntimeOptions runtime;
    bool json = false;
};

SourceIds parseSources(std::string_view name) {
    if (name != "paper" && name != "grounded") {
        throw Error("Unknown features \"%1\".", name);
    }
    return {source_id::paper, std::string(name)};
}

Arguments parse(std::span<char*> words) {
    Arguments parsed;
    const std::map<std::string_view, int*> numbers{{"--pairs", &parsed.work.pairs},
                                                   {"--source-tokens", &parsed.work.sourceTokens},
                                                   {"--summary-tokens", &parsed.work.summaryTokens},
                                                   {"--threads", &parsed.runtime.threads}};
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view word = words[i];
        const auto value = [&] { return ++i < words.size() ? std::string_view(words[i]) : std::string_view(); };
        if (word == "--json") {
            parsed.json = true;
        } else if (word == "--device") {
            parsed.runtime.device = parseDevice(value());
        } else if (word == "--precision") {
            parsed.runtime.precision = parsePrecision(value());
        } else if (word == "--features") {
            parsed.work.sources = parseSources(value());
            parsed.runtime.grounded = parsed.work.sources.contains(source_id::grounded);
        } else if (numbers.contains(word)) {
            const std::string_view text = value();
            int& number = *numbers.at(word);
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
            if (error != std::errc() || end != text.data() + text.size() || number <= 0) {
                throw Error("%1 needs a positive number.", word);
            }
        } else if (const KnownModel* model = findKnownModel(word)) {
            parsed.model = model;
        } else {
            throw Error("Unknown shape or option \"%1\".", word);
        }
    }
    if (parsed.model == nullptr) {
        throw Error("Name a shape.");
    }
    return parsed;
}

void checkAgainstCpu(const ModelConfig& shape, Placement placement, const SourceIds& sources) {
    bool agreed = true;
    for (const auto& [precision, tolerance] : {std::pair{Precision::Float32, 0.005}, {Precision::BFloat16, 0.1}}) {
        placement.precision = precision;
        for (const auto& [table, share] : agreementWithCpu(shape, placement, tolerance, sources)) {
            std::cerr << "CUDA " << nameOf(precision) << " against CPU float32: " << 100 * share << "% of "
                      << (table == block::paper ? "feature" : table) << " values within " << 100 * tolerance << "%\n";
            agreed = agreed && share >= (precision == Precision::Float32 ? 0.99 : 0.9);
        }
    }
    if (!agreed) {
        throw Error("CUDA and the CPU disagree.");
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::span words(argv + 1, argc - 1);
    int failure = 2;
    try {
        if (std::ranges::count(words, std::string_view("--help")) > 0) {
            printUsage(std::cout);
            return 0;
        }
        const Arguments arguments = parse(words);
        failure = 1;
        useThreads(arguments.runtime.threads);
        const ModelConfig& shape = arguments.model->shape;
        const Placement placement = placeModel(shape, arguments.runtime);
        BenchmarkResult result =
            benchmarkSynthetic([&] { return LanguageModel::random(shape, placement); }, arguments.work);
        result.model = arguments.model->name;
        result.print(std::cout, arguments.json);
        if (!placement.onCpu()) {
            checkAgainstCpu(shape, placement, arguments.work.sources);
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "revprobe-bench: " << error.what() << '\n';
        if (failure == 2) {
            printUsage(std::cerr);
        }
        return failure;
    }
}
