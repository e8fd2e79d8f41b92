#pragma once

#include "core/evidence/measurement.h"
#include "core/evidence/pooling.h"

#include <string_view>

namespace revprobe {

/// For each token, the first of the sorted spans that it overlaps, or -1.
std::vector<int> firstOverlaps(std::span<const Token> tokens, std::span<const Span> spans);

/// The stretches of a summary's tokens over which a value can be pooled.
class TokenGroups {
public:
    TokenGroups() = default;
    TokenGroups(std::string_view summary, std::span<const Token> tokens);

    /// A token outside any word is a word by itself. Before and After take three tokens, and a window eleven; none
    /// leaves the sentence.
    Span around(int token, Reach reach) const;

    /// For each token; its own value where the stretch is empty.
    std::vector<float> means(std::span<const float> values, Reach reach) const;
    std::vector<float> maxima(std::span<const float> values, Reach reach) const;

private:
    std::vector<Span> words_, sentences_; ///< By token.
};

} // namespace revprobe
