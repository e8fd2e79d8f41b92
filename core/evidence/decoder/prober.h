#pragma once

#include "core/evidence/measurement.h"
#include "core/nn/language_model.h"

namespace revprobe {

/// For each token of a summary, the ids that follow the tokens before it and ask the model for it.
using MaskQuestions = std::vector<std::vector<int>>;

/// A framed source and the summaries that follow it, as token ids. The source is run once for all of them.
struct Prompt {
    std::vector<int> prefix; ///< From BOS to just before a summary.
    Span source;             ///< The positions of the source itself.
    std::vector<std::vector<int>> summaries;
    std::vector<MaskQuestions> questions; ///< For each summary if the `masked` source is wanted, else none.

    /// In both teacher-forced passes.
    int rows() const;
};

/// What one pass over one summary gives.
struct Reading {
    Blocks blocks;
    StateTables hiddenStates;
};

class SourceCache;

/// Runs the passes with and without the source, and reduces them to features.
class Prober {
public:
    /// `bare` is the prefix of the pass without the source, from BOS on.
    Prober(LanguageModel model, std::vector<int> bare);
    ~Prober();

    const LanguageModel& model() const { return model_; }
    const std::vector<int>& bare() const { return bare_; }

    /// One batch: a result for each summary, in order. Evidence is given as positions of the prefix.
    /// A batch of one source leaves that source behind for the next, if it takes at most `cacheRoom` bytes.
    std::vector<Reading> read(std::span<const Prompt> prompts, const SourceIds& sources, const Job& job = {},
                              std::int64_t cacheRoom = 0);
    /// What the source that was left behind takes.
    std::int64_t cachedBytes() const;

private:
    struct Prior;

    FeatureTable readMasked(const Prompt& prompt, std::size_t summary, const Job& job);

    LanguageModel model_;
    std::vector<int> bare_;
    std::unique_ptr<Prior> prior_;
    std::unique_ptr<SourceCache> cache_;
};

/// How many blocks these sources need; 0 for the whole model.
int depthFor(const ModelConfig& config, const SourceIds& sources);

/// The bytes that a Prober may spend on keeping a source. `memoryLimit` is that of RuntimeOptions.
std::int64_t sourceCacheRoom(const ModelConfig& config, const Placement& placement, std::int64_t memoryLimit);

} // namespace revprobe
