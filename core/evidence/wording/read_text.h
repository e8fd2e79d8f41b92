#pragma once

#include "core/lexicon/lexicon.h"

namespace revprobe {

/// A word as sources and summaries are compared. Digits and letters are apart, so "40mg" is two.
struct Word {
    enum class Kind { Function, Content, Number };

    Span span;
    std::string form; ///< In lower case; a number in plain digits, however it was written.
    std::string stem;
    Kind kind = Kind::Content;
    int sentence = 0;
    bool capitalised = false;
    bool negation = false;        ///< "no", "denies", "held" and the like.
    bool negated = false;         ///< Shortly after one of those, or just before "negative".
    std::vector<int> senses;      ///< Of the longest terms that it is part of.
    std::vector<int> innerSenses; ///< Of the terms within those.
};

std::vector<Word> readWords(std::string_view text, const Lexicon& lexicon);

} // namespace revprobe
