#pragma once

#include "core/nn/tokenizer/pre_tokenizers.h"

namespace revprobe::tokenizing {

/// Spells each byte as one printable character, as byte-level vocabularies do.
/// With `useRegex`, first cuts the text into words by GPT-2's rule.
PreTokenizer byteLevel(bool addPrefixSpace, bool useRegex);

/// The bytes that such a spelling stands for.
std::string bytesOfSpelling(std::string_view spelling);

/// Takes the spaces at the edges of a token out of its offsets.
struct OffsetTrimmer {
    bool addPrefixSpace = false;

    Span trimmed(Span offsets, std::string_view spelling, bool isFirstToken) const;
};

} // namespace revprobe::tokenizing
