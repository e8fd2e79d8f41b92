#include "core/corpus/encoding.h"

#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <array>
#include <cstdint>
#include <string_view>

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

std::string decode(std::string_view bytes, WideEncoding encoding) {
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

} // namespace

std::string decodeToUtf8(std::string bytes) {
    for (const WideEncoding encoding : wideEncodings) {
        const std::uint32_t first = encoding.unitAt(bytes, 0);
        if (first == byteOrderMark || (first > 0 && first < 0x80)) {
            bytes = decode(bytes, encoding);
            break;
        }
    }
    while (bytes.starts_with(utf8Mark)) {
        bytes.erase(0, utf8Mark.size());
    }
    return bytes;
}

} // namespace revprobe
