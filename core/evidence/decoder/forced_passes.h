#pragma once

#include "core/evidence/decoder/attention_reading.h"

/// The teacher-forced passes of the baselines that generate text.
namespace revprobe {

struct Question {
    std::vector<int> ids;
    int yes = 0, no = 0; ///< Two tokens that could come next.
};

struct Answer {
    float entropy = 0; ///< Of the next token.
    bool yes = false;  ///< Whether `yes` is likelier than `no`.
};

/// Each question goes on from the trunk.
std::vector<Answer> ask(const LanguageModel& model, const std::vector<int>& trunk, std::span<const Question> questions,
                        const Job& job = {});

/// For some tokens of the passage's one summary, their own hidden states of every fourth layer, joined.
TokenRows readStates(const LanguageModel& model, const Prompt& prompt, const std::vector<int>& tokens,
                     const Job& job = {});

struct EnsembleEntropy {
    std::vector<float> total; ///< By token, the entropy of the mean distribution.
    std::vector<float> model; ///< The mean of the entropies.
};

/// Over passages that have the same summaries after different prefixes. One for each summary.
std::vector<EnsembleEntropy> readEnsemble(const LanguageModel& model, std::span<const Prompt> prompts,
                                          const Job& job = {});

} // namespace revprobe
