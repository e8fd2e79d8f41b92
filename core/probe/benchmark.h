#pragma once

#include "core/probe/prober.h"

#include <iosfwd>

namespace revprobe {

/// The least arithmetic that a passage needs: weight matrices, output head, causal attention and rollout.
double floorMultiplyAdds(const ModelConfig& config, const Passage& passage, int barePrefix);

/// Floating-point operations a second: the best of the engine's and libtorch's matrix products over several shapes.
/// In float32 on a CPU, whatever the model's precision; on a GPU, in the model's precision.
double bestProductRate(const Placement& placement);

struct BenchmarkResult {
    std::string model;
    Placement placement;
    int threads = 0;
    int pairs = 0;
    double loadSeconds = 0;
    double probeSeconds = 0;
    double multiplyAdds = 0;
    double productRate = 0;
    std::int64_t peakBytes = 0;

    /// Takes the peak memory so far, then measures the product rate.
    void finish();
    void print(std::ostream& out, bool asJson) const;
};

struct SyntheticWork {
    int pairs = 100;
    int sourceTokens = 800;
    int summaryTokens = 250;
};

/// With random tokens. `load` is timed too.
BenchmarkResult benchmarkSynthetic(const std::function<LanguageModel()>& load, const SyntheticWork& work,
                                   const Job& job = {});

/// Probes random pairs with the first few blocks of a shape, as placed and in float32 on the CPU. Returns the share
/// of feature values that agree within `tolerance`, relative to their size plus their column's mean size.
double agreementWithCpu(ModelConfig shape, Placement placement, double tolerance);

/// Seeded.
Passage randomPassage(int vocabulary, int sourceTokens, const std::vector<int>& summaryTokens, unsigned seed);

double secondsTaken(const std::function<void()>& work);

} // namespace revprobe
