#pragma once

#include "core/text/span.h"

#include <string_view>
#include <vector>

namespace revprobe {

/// In code points.
inline constexpr int longestPassage = 240;

/// A note's sentences as a reader sees them, in any letter case and line width, without the white space between them.
/// The detector's features use splitSentences, which needs capitals.
std::vector<Span> sentencesOf(std::string_view text);

/// Cuts the sentences that are longer than `longestPassage`, at a line break or a clause if there is one.
std::vector<Span> cutLongSentences(std::string_view text, const std::vector<Span>& sentences);

/// The sentences, with the long ones cut.
inline std::vector<Span> passagesOf(std::string_view text) {
    return cutLongSentences(text, sentencesOf(text));
}

} // namespace revprobe
