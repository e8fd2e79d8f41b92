#pragma once

#include "core/nn/tokenizer/aligned_text.h"
#include "core/nn/tokenizer/pattern.h"

namespace revprobe::tokenizing {

/// Cuts a text into the words within which merges happen. Neither the text nor any word is empty.
using PreTokenizer = std::function<std::vector<AlignedText>(AlignedText text)>;

/// What becomes of the text that a pattern matches.
enum class Delimiter { Removed, Isolated, MergedWithPrevious, MergedWithNext, Contiguous };

/// Which words get the marker in front: all, the one that starts the input, or none.
enum class PrependScheme { Always, First, Never };

/// With `invert`, the delimiters are what the pattern does not match.
PreTokenizer splitter(Pattern pattern, Delimiter delimiter, bool invert = false);

/// SentencePiece's: `marker` replaces each space and, with `split`, starts a word.
PreTokenizer metaspace(const std::string& marker, PrependScheme scheme, bool split);

} // namespace revprobe::tokenizing
