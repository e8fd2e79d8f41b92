#include "core/text/offsets.h"

#include <unicode/uchar.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

namespace revprobe {
namespace {

/// Negative for an invalid sequence.
UChar32 readCharacter(std::string_view text, std::size_t& at) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    UChar32 character = 0;
    U8_NEXT(bytes, at, text.size(), character); // NOLINT(bugprone-*): ICU's macro
    return character;
}

int characterAt(const std::vector<int>& starts, int offset) {
    return std::max(0, static_cast<int>(std::ranges::upper_bound(starts, offset) - starts.begin()) - 1);
}

} // namespace

std::optional<std::size_t> findInvalidUtf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        if (readCharacter(text, at) < 0) {
            return start;
        }
    }
    return std::nullopt;
}

TextOffsets::TextOffsets(std::string_view utf8) : text_(utf8), bytes_{0}, units_{0} {
    for (std::size_t at = 0; at < utf8.size();) {
        const UChar32 character = readCharacter(utf8, at);
        bytes_.push_back(static_cast<int>(at));
        units_.push_back(units_.back() + (character > 0xFFFF ? 2 : 1));
    }
}

int TextOffsets::fromByte(int byte) const {
    return characterAt(bytes_, byte);
}

int TextOffsets::fromUtf16(int unit) const {
    return characterAt(units_, unit);
}

char32_t TextOffsets::at(int codePoint) const {
    std::size_t start = 0;
    const UChar32 character = readCharacter(slice({codePoint, codePoint + 1}), start);
    return character < 0 ? U'\uFFFD' : static_cast<char32_t>(character);
}

std::string_view TextOffsets::slice(Span span) const {
    return text_.substr(toByte(span.start), toByte(span.end) - toByte(span.start));
}

Span TextOffsets::trimmed(Span span) const {
    const auto isSpace = [this](int position) { return u_isUWhiteSpace(static_cast<UChar32>(at(position))) != 0; };
    while (!span.empty() && isSpace(span.start)) {
        ++span.start;
    }
    while (!span.empty() && isSpace(span.end - 1)) {
        --span.end;
    }
    return span;
}

} // namespace revprobe
