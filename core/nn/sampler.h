#pragma once

#include "core/nn/language_model.h"

#include <span>

namespace revprobe {

struct SampleRequest {
    std::vector<int> trunk;                ///< From BOS on. It is run once for all prompts.
    std::vector<std::vector<int>> prompts; ///< Each goes on from the trunk, and has two tokens or more.
    int samples = 1;                       ///< For each prompt.
    int mostTokens = 48;
    double temperature = 1; ///< 0 takes the likeliest token.
    std::uint64_t seed = 0;
    /// Whether a sample ends with the token that it has just drawn.
    std::function<bool(std::span<const int> drawn)> ends;
};

/// Token ids, prompt after prompt. Each sample has random numbers of its own, so batching does not change them.
std::vector<std::vector<int>> sample(const LanguageModel& model, const SampleRequest& request, const Job& job = {});

} // namespace revprobe
