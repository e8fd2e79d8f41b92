#pragma once

#include "core/evidence/decoder/prober.h"

namespace revprobe {

/// A value for each summary token and each of some columns.
using TokenRows = std::vector<std::vector<float>>;

/// What the attention baselines need of one summary.
struct AttentionReading {
    /// For each block of the middle third, each token's attention on the one before it, in the head that has most of
    /// it.
    std::vector<std::vector<float>> toPrevious;
    /// From the row that predicts a token to each summary token: the maximum of the row's 16 lowest-entropy heads, with
    /// position 0 and the row's own left out and the nearest positions damped.
    TokenRows focus;
    TokenRows cosines; ///< Between the tokens' last hidden states.
};

/// One for each of the passage's summaries.
std::vector<AttentionReading> readAttention(const LanguageModel& model, const Prompt& prompt, const Job& job = {});

/// For the passage's one summary, the attention on each source position, averaged over the middle blocks.
TokenRows readSourceAttention(const LanguageModel& model, const Prompt& prompt, const Job& job = {});

} // namespace revprobe
