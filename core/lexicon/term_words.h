#pragma once

#include "core/text/span.h"

#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

/// A run of letters and digits, as the lexicon matches it.
struct TermWord {
    /// What leads to the next word. No term continues over a Break, unless it spells out the mark.
    enum class Link { Break, Space, Hyphen };

    Span span;                ///< With a possessive 's.
    std::string_view written; ///< Without it.
    std::string folded;       ///< The same in lower case.
    Link link = Link::Break;
    char mark = 0; ///< The punctuation mark of a Break that is nothing more, as in "f/u".
};

/// The text must outlive the words.
std::vector<TermWord> splitTermWords(std::string_view text);

/// Cuts the words where digits and letters meet, and links the pieces as a hyphen would.
std::vector<TermWord> splitAtDigits(const std::vector<TermWord>& words);

/// Whether English uses this lower-case word too often for it to be a term, or the plural of one.
bool isStopWord(std::string_view word);

} // namespace revprobe
