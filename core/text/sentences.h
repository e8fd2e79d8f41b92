#pragma once

#include "core/text/span.h"

#include <string_view>
#include <vector>

namespace revprobe {

/// Spans that cover the text without gaps. A line that was only wrapped does not end a sentence.
std::vector<Span> splitSentences(std::string_view text);

} // namespace revprobe
