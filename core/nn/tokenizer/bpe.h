#pragma once

#include "core/nn/tokenizer/vocabulary.h"

#include <array>
#include <cstdint>
#include <vector>

namespace revprobe::tokenizing {

/// Byte-pair encoding of one word, in O(n log n): a SentencePiece "word" is the whole text.
class Bpe {
public:
    struct Options {
        std::optional<std::string> unknownToken;
        bool fuseUnknown = false;  ///< One unknown token for a run of unknown characters.
        bool byteFallback = false; ///< An unknown character becomes tokens such as <0xE2>.
        bool ignoreMerges = false; ///< A word that is a token stays whole.
    };

    /// Throws an Error if a merge or an option names a token that the vocabulary lacks.
    Bpe(Vocabulary vocabulary, const std::vector<MergeRule>& merges, const Options& options);

    /// A character that nothing stands for is dropped. As in the `tokenizers` library, the later pieces of its
    /// word then lie too far left by its length.
    std::vector<Piece> encode(std::string_view word) const;

    const Vocabulary& vocabulary() const { return vocabulary_; }

private:
    struct Merge {
        int rank = 0;
        int id = 0;
    };

    std::vector<Piece> initialPieces(std::string_view word) const;
    void merge(std::vector<Piece>& pieces) const;
    const Merge* findMerge(int left, int right) const;

    Vocabulary vocabulary_;
    std::unordered_map<std::uint64_t, Merge> merges_;
    std::array<std::optional<int>, 256> byteIds_;
    std::optional<int> unknownId_;
    bool fuseUnknown_;
    bool ignoreMerges_;
};

} // namespace revprobe::tokenizing
