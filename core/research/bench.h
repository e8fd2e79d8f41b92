#pragma once

#include "core/evidence/decoder/benchmark.h"

namespace revprobe {

struct BenchOptions {
    std::string model;
    RuntimeOptions runtime;
    std::filesystem::path pairsFile; ///< If empty: random tokens.
    std::string featureSet;          ///< For a file. If empty, the built-in detector checks the pairs, if there is one.
    int pairs = 0;                   ///< The first so many; 0 for the whole file, or ten random ones.
    bool randomWeights = false;      ///< With a known model's shape and random tokens, so nothing is downloaded.
    SyntheticWork synthetic;
};

/// Times the probe from text to features, or a check from text to scores. Nothing is stored.
BenchmarkResult runBenchmark(const BenchOptions& options, const Job& job = {});

} // namespace revprobe
