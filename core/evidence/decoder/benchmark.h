#pragma once

#include "core/evidence/decoder/prober.h"
#include "core/evidence/decoder/product_rate.h"

#include <chrono>
#include <iosfwd>

namespace revprobe {

/// The least arithmetic that a passage needs: weight matrices, output head, causal attention and rollout.
double floorMultiplyAdds(const ModelConfig& config, const Prompt& prompt, int barePrefix);

struct BenchmarkResult {
    std::string model;
    std::string features = "paper-max";
    Placement placement;
    int threads = 0;
    int pairs = 0;
    double loadSeconds = 0;
    double probeSeconds = 0;
    double multiplyAdds = 0;
    double productRate = 0;
    std::int64_t peakBytes = 0;
    std::int64_t peakGpuBytes = 0;

    void print(std::ostream& out, bool asJson) const;
};

/// Times batches from its construction on, and samples the matrix-product rate between them, off the clock.
class BenchmarkRecorder {
public:
    BenchmarkRecorder(const Prober& prober, double loadSeconds);

    void afterBatch(std::span<const Prompt> prompts);
    const BenchmarkResult& result() const { return result_; }

private:
    const Prober& prober_;
    ProductRate rate_;
    BenchmarkResult result_;
    std::chrono::steady_clock::time_point resumed_ = std::chrono::steady_clock::now();
};

struct SyntheticWork {
    int pairs = 100;
    int sourceTokens = 800;
    int summaryTokens = 250;
    SourceIds sources{source_id::paper};
};

/// With random tokens. `load` is timed too.
BenchmarkResult benchmarkSynthetic(const std::function<LanguageModel()>& load, const SyntheticWork& work,
                                   const Job& job = {});

/// For each table, the share of its values that agree within a tolerance, relative to their size plus their column's
/// mean size. The tables are `block::paper` and, if they were measured, `block::grounded` and the wide ones.
using Agreement = std::map<std::string, double>;

Agreement agreementOf(const Reading& actual, const Reading& expected, double tolerance);
/// Probes a random pair with a cut-down shape, as placed and in float32 on the CPU.
Agreement agreementWithCpu(ModelConfig shape, Placement placement, double tolerance, const SourceIds& sources);

/// Seeded.
Prompt randomPrompt(int vocabulary, int sourceTokens, const std::vector<int>& summaryTokens, unsigned seed);

double secondsTaken(const std::function<void()>& work);

} // namespace revprobe
