#pragma once

#include "core/text/span.h"

#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

/// Runs of letters and digits, as a reader sees them: "don't", "2.5" and "1,000" are one word each.
std::vector<Span> splitWords(std::string_view text);

/// In lower case, for comparing.
std::string foldCase(std::string_view text);

} // namespace revprobe
