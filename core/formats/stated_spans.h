#pragma once

#include "core/text/span.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

/// A label's place as a file states it. Tools disagree on what offsets count.
struct StatedSpan {
    std::int64_t start = 0;
    std::int64_t end = 0;
    std::optional<std::string> text;
};

enum class OffsetUnit { CodePoint, Utf16, Byte };

/// The spans in code points. Their texts decide whether the offsets count code points, UTF-16 units or bytes, and a
/// CRLF as one or as two. Without texts, `usual` holds; if they are `fromBrowser`, the ends of words decide on the
/// CRLF. Throws an Error that names the first label that fits in none of these ways.
std::vector<Span> locateSpans(const std::vector<StatedSpan>& stated, std::string_view summary,
                              OffsetUnit usual = OffsetUnit::CodePoint, bool fromBrowser = false);
bool fitsSomehow(const StatedSpan& stated, std::string_view text);

} // namespace revprobe
