#pragma once

#include "core/detector/booster.h"
#include "core/research/baselines/reading.h"

#include <optional>

namespace revprobe {

/// For each summary, sentence after sentence, the hidden states of the sentence's last token.
std::vector<std::vector<float>> sentenceStates(const Reader& reader, const SourceWork& work);

/// The cut that leaves the least squared error around its two sides' means. Unset if all values are equal.
std::optional<float> leastErrorCut(std::vector<float> values);

/// SE Probes: logistic regression from a sentence's states to whether its semantic entropy is high. It sees no label.
class EntropyProbe {
public:
    struct Summary {
        std::vector<Span> sentences;
        std::vector<float> entropies; ///< By token.
        std::vector<float> states;
    };

    EntropyProbe(const std::vector<const Summary*>& training, const Job& job);

    /// By token. 0.5 throughout if the training sentences' entropies were all equal.
    std::vector<float> score(const Summary& summary) const;

private:
    std::optional<Booster> regression_;
};

} // namespace revprobe
