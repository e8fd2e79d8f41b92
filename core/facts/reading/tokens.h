#pragma once

#include "core/text/span.h"

#include <string>
#include <string_view>
#include <vector>

namespace revprobe::facts {

/// Letters, digits and marks are apart, so "q6h" is three.
struct TextToken {
    enum class Kind { Word, Number, Mark };

    Kind kind = Kind::Word;
    Span span;
    std::string text;    ///< In lower case.
    std::string written; ///< As it stands.
    double least = 0;    ///< A number's value, or the ends of a range.
    double most = 0;
    bool attached = false; ///< No space is before it.
    int breaks = 0;        ///< The line breaks before it.

    bool isWord() const { return kind == Kind::Word; }
    bool isNumber() const { return kind == Kind::Number; }
    bool isMark() const { return kind == Kind::Mark; }
};

/// Begins with a capital if the token does.
std::string inCaseOf(const TextToken& token, std::string words);

/// ".5", "1,000", "twenty-five", "one and a half" and "4-6" are one number each.
std::vector<TextToken> tokenize(std::string_view text);

} // namespace revprobe::facts
