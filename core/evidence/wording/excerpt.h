#pragma once

#include "core/text/span.h"

#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

/// In code points, about 3,300 words. The built-in detectors trained on no source that is longer.
inline constexpr int longestWholeSource = 20'000;

/// The stretches of a chart that bear on a summary, in order, each with the white space before it. A source of up to
/// `longestWholeSource` is one stretch.
std::vector<Span> excerptOf(std::string_view source, std::string_view summary);

/// The source with line breaks in place of all that its excerpt leaves out, so that offsets hold.
std::string withOnlyExcerpt(std::string_view source, std::string_view summary);

} // namespace revprobe
