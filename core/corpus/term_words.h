#pragma once

#include "core/text/span.h"

#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

/// A run of letters and digits, as the lexicon matches it.
struct TermWord {
    /// What leads to the next word. No term continues over a Break.
    enum class Link { Break, Space, Hyphen };

    Span span;                ///< With a possessive 's.
    std::string_view written; ///< Without it.
    std::string folded;       ///< The same in lower case.
    Link link = Link::Break;
};

/// The text must outlive the words.
std::vector<TermWord> splitTermWords(std::string_view text);

} // namespace revprobe
