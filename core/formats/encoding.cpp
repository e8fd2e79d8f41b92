#include "core/formats/encoding.h"

#include <unicode/unistr.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace revprobe {
namespace {

constexpr std::uint32_t byteOrderMark = 0xFEFF;
constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
constexpr char neverInUtf8 = '\xFF';

struct WideEncoding {
    std::size_t width;
    bool bigEndian;

    /// 0 past the end.
    std::uint32_t unitAt(std::string_view bytes, std::size_t at) const {
        std::uint32_t unit = 0;
        for (std::size_t i = 0; i < width && at + width <= bytes.size(); ++i) {
            unit = unit << 8 | static_cast<unsigned char>(bytes[at + (bigEndian ? i : width - 1 - i)]);
        }
        return unit;
    }
};

// UTF-32 comes first because its little-endian mark starts with that of UTF-16.
constexpr std::array<WideEncoding, 4> wideEncodings{{{4, false}, {4, true}, {2, false}, {2, true}}};

void appendCharacter(std::string& text, std::uint32_t character) {
    if (character > 0x10FFFF || U_IS_SURROGATE(character)) {
        text += neverInUtf8;
        return;
    }
    std::array<char, U8_MAX_LENGTH> bytes{};
    std::size_t size = 0;
    U8_APPEND_UNSAFE(bytes, size, character); // NOLINT(bugprone-*): ICU's macro
    text.append(bytes.data(), size);
}

std::string decodeWide(std::string_view bytes, WideEncoding encoding) {
    std::string text;
    for (std::size_t at = 0; at + encoding.width <= bytes.size(); at += encoding.width) {
        std::uint32_t character = encoding.unitAt(bytes, at);
        if (encoding.width == 2 && U16_IS_LEAD(character) && U16_IS_TRAIL(encoding.unitAt(bytes, at + 2))) {
            at += 2;
            character = U16_GET_SUPPLEMENTARY(character, encoding.unitAt(bytes, at));
        }
        appendCharacter(text, character);
    }
    if (bytes.size() % encoding.width != 0) {
        text += neverInUtf8;
    }
    return text;
}

std::optional<std::size_t> findWideEncoding(std::string_view start) {
    for (std::size_t number = 0; number < wideEncodings.size(); ++number) {
        if (const std::uint32_t first = wideEncodings[number].unitAt(start, 0);
            first == byteOrderMark || (first > 0 && first < 0x80)) {
            return number;
        }
    }
    return std::nullopt;
}

std::string withoutMarks(std::string text) {
    std::size_t marks = 0;
    while (std::string_view(text).substr(marks).starts_with(utf8Mark)) {
        marks += utf8Mark.size();
    }
    text.erase(0, marks);
    return text;
}

/// How many bytes at the end may belong with those that follow.
std::size_t openEnd(std::string_view bytes, std::optional<std::size_t> wide) {
    if (wide) {
        const WideEncoding encoding = wideEncodings[*wide];
        const std::size_t odd = bytes.size() % encoding.width;
        const bool splitsPair =
            encoding.width == 2 && bytes.size() >= 2 && U16_IS_LEAD(encoding.unitAt(bytes, bytes.size() - odd - 2));
        return odd + (splitsPair ? 2 : 0);
    }
    for (std::size_t back = 1; back < U8_MAX_LENGTH && back <= bytes.size(); ++back) {
        if (U8_IS_LEAD(bytes[bytes.size() - back])) {
            return back;
        }
    }
    return 0;
}

/// Where the first whole UTF-8 character beyond ASCII starts; the size if there is none.
std::size_t findUtf8Character(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t start = at;
        UChar32 character = 0;
        U8_NEXT(bytes.data(), at, bytes.size(), character); // NOLINT(bugprone-*): ICU's macro
        if (character >= 0x80) {
            return start;
        }
    }
    return bytes.size();
}

} // namespace

std::string decodeToUtf8(std::string bytes) {
    const auto wide = findWideEncoding(bytes);
    return withoutMarks(wide ? decodeWide(bytes, wideEncodings[*wide]) : std::move(bytes));
}

std::string TextDecoder::decode(std::string bytes, bool isLast) {
    bytes.insert(0, heldBack_);
    const bool isFirst = !std::exchange(started_, true);
    wide_ = isFirst ? findWideEncoding(bytes) : wide_;
    heldBack_ = bytes.substr(bytes.size() - (isLast ? 0 : openEnd(bytes, wide_)));
    bytes.resize(bytes.size() - heldBack_.size());
    std::string text = wide_ ? decodeWide(bytes, wideEncodings[*wide_]) : decodeNarrow(std::move(bytes));
    return isFirst ? withoutMarks(std::move(text)) : text;
}

std::string TextDecoder::decodeNarrow(std::string bytes) {
    if (narrow_ == Narrow::Utf8 || std::ranges::all_of(bytes, [](char byte) { return U8_IS_SINGLE(byte); })) {
        return bytes;
    }
    const std::size_t end = findUtf8Character(bytes);
    if (narrow_ == Narrow::Ascii) {
        // What is not text has zeros, and UTF-8 that is merely damaged has whole characters too.
        narrow_ = end < bytes.size() || bytes.find('\0') != std::string::npos ? Narrow::Utf8 : Narrow::Windows1252;
    }
    if (narrow_ == Narrow::Utf8) {
        return bytes;
    }
    std::string text;
    icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(end), "windows-1252").toUTF8String(text);
    return end < bytes.size() ? text + neverInUtf8 : text;
}

} // namespace revprobe
