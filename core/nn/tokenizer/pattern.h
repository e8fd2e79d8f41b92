#pragma once

#include "core/text/span.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace revprobe::tokenizing {

/// Gives the matches in a UTF-8 text as byte ranges, in order. Safe to call from several threads.
using Pattern = std::function<std::vector<Span>(std::string_view text)>;

Pattern literalPattern(std::string literal);

/// `expression` is written for Oniguruma. Throws an Error unless ICU can be made to read it the same way.
Pattern regexPattern(std::string_view expression);

/// Matches each numeric character on its own.
Pattern digitPattern();

} // namespace revprobe::tokenizing
