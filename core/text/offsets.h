#pragma once

#include "core/text/span.h"

#include <optional>
#include <string_view>
#include <vector>

namespace revprobe {

/// The byte offset of the first sequence that is not UTF-8, if there is one.
std::optional<std::size_t> findInvalidUtf8(std::string_view text);

/// Converts between code points, UTF-8 bytes and UTF-16 units. The text must outlive it.
class TextOffsets {
public:
    explicit TextOffsets(std::string_view utf8);

    /// In code points.
    int size() const { return static_cast<int>(bytes_.size()) - 1; }

    int toByte(int codePoint) const { return bytes_.at(codePoint); }
    int toUtf16(int codePoint) const { return units_.at(codePoint); }
    Span toUtf16(Span span) const { return {toUtf16(span.start), toUtf16(span.end)}; }

    /// An offset inside a character gives that character; one past the text gives size().
    int fromByte(int byte) const;
    int fromUtf16(int unit) const;

    char32_t at(int codePoint) const;
    std::string_view slice(Span span) const;

    /// Without the white space at its edges; empty if there is nothing else.
    Span trimmed(Span span) const;

private:
    std::string_view text_;
    std::vector<int> bytes_;
    std::vector<int> units_;
};

} // namespace revprobe
