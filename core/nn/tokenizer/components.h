#pragma once

#include "core/nn/tokenizer/added_tokens.h"
#include "core/nn/tokenizer/bpe.h"
#include "core/nn/tokenizer/byte_level.h"
#include "core/nn/tokenizer/unigram.h"

#include <filesystem>
#include <map>
#include <variant>

namespace revprobe::tokenizing {

using Normalizer = std::function<void(AlignedText& text)>;

/// The steps that a `tokenizer.json` describes, in the order in which text meets them.
struct Components {
    AddedTokens rawAddedTokens;
    std::vector<Normalizer> normalizers;
    AddedTokens normalizedAddedTokens;
    std::vector<PreTokenizer> preTokenizers;
    std::variant<Bpe, Unigram> model;
    std::vector<OffsetTrimmer> offsetTrimmers;
    bool spellsBytes = false;              ///< Else the vocabulary is SentencePiece's.
    std::map<int, std::string> addedTexts; ///< By id; empty for a special token.

    const Vocabulary& vocabulary() const {
        return std::visit([](const auto& each) -> const Vocabulary& { return each.vocabulary(); }, model);
    }

    std::vector<Piece> encodeWord(std::string_view word) const {
        return std::visit([&](const auto& each) { return each.encode(word); }, model);
    }

    void normalize(AlignedText& text) const {
        for (const Normalizer& normalizer : normalizers) {
            normalizer(text);
        }
    }
};

/// Throws an Error that names the file, and the component that is damaged or not supported.
Components readComponents(const std::filesystem::path& file);

} // namespace revprobe::tokenizing
