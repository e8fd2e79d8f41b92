#pragma once

#include "core/research/baselines/reading.h"

namespace revprobe {

/// A way to run the model over a source and its summaries. Its values are kept in the project.
struct BaselinePass {
    const char* name;
    bool seeded;
    bool slow;
    /// For each summary, column after column.
    std::vector<std::vector<float>> (*run)(const Reader&, const SourceWork&);
};

/// A scorer that needs no labels. Higher means more suspect.
struct Baseline {
    std::string_view key;
    const char* title;
    bool inPaper;
    std::vector<const BaselinePass*> passes;
    /// From a probe's `paper` and `baselines` blocks, and the values of the first pass.
    /// Null for SE Probes, which are fitted: see EntropyProbe.
    std::vector<float> (*score)(const Blocks& probed, std::span<const float> values);

    bool slow() const { return std::ranges::any_of(passes, &BaselinePass::slow); }
};

/// The paper's eight in the order of its Table 1, then their variants.
std::span<const Baseline> baselines();
/// Null if there is none.
const Baseline* findBaseline(std::string_view key);

/// The keys for "cheap", "all" (the paper's eight) or one key. Throws an Error for anything else.
std::vector<std::string> baselinesNamed(const std::string& name);

} // namespace revprobe
