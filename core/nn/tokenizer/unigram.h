#pragma once

#include "core/nn/tokenizer/vocabulary.h"

#include <vector>

namespace revprobe::tokenizing {

/// SentencePiece's unigram model: of all ways to cut a word into tokens, the likeliest.
class Unigram {
public:
    /// `scores` are the tokens' log-probabilities, by id. Throws an Error if there is no token `unknownId`.
    Unigram(Vocabulary vocabulary, std::vector<double> scores, int unknownId);

    /// A run of characters that no token has becomes one unknown token.
    std::vector<Piece> encode(std::string_view word) const;

    const Vocabulary& vocabulary() const { return vocabulary_; }

private:
    Vocabulary vocabulary_;
    std::vector<double> scores_;
    int unknownId_;
    double unknownScore_ = 0;
    int longestToken_ = 0; ///< In bytes.
};

} // namespace revprobe::tokenizing
