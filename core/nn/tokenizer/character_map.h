#pragma once

#include "core/nn/tokenizer/aligned_text.h"

#include <cstdint>
#include <optional>

namespace revprobe::tokenizing {

/// SentencePiece's compiled normalisation rules: a double-array trie of byte strings, and what replaces each.
class CharacterMap {
public:
    /// Throws an Error if it is damaged.
    explicit CharacterMap(std::string_view base64);

    void normalize(AlignedText& text) const;

private:
    /// That of the shortest key that the text starts with.
    std::optional<std::string_view> replacementOf(std::string_view text) const;

    std::vector<std::uint32_t> trie_;
    std::string replacements_; ///< Each ends in a zero byte.
};

} // namespace revprobe::tokenizing
