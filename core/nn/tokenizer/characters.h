#pragma once

#include "core/text/span.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace revprobe::tokenizing {

/// One character of a text that is known to be UTF-8.
struct Character {
    UChar32 value = 0;
    Span bytes;
};

inline int byteCount(std::string_view text) {
    return static_cast<int>(text.size());
}

inline Character characterAt(std::string_view text, int byte) {
    Character character{.bytes = {byte, byte}};
    U8_NEXT_UNSAFE(text, character.bytes.end, character.value);
    return character;
}

inline Character characterBefore(std::string_view text, int byte) {
    U8_BACK_1_UNSAFE(text, byte);
    return characterAt(text, byte);
}

template <typename Visitor>
void forEachCharacter(std::string_view text, const Visitor& visit) {
    for (int byte = 0; byte < byteCount(text);) {
        const Character character = characterAt(text, byte);
        visit(character);
        byte = character.bytes.end;
    }
}

inline std::string toUtf8(UChar32 value) {
    std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
    int size = 0;
    U8_APPEND_UNSAFE(bytes, size, value);
    return {bytes.begin(), bytes.begin() + size};
}

/// The `tokenizers` library has Unicode tables of several ages, and ICU's may be newer than all of them.
inline bool isNewerThanUnicode(UChar32 value, int majorVersion) {
    if (value < 0x80) {
        return false;
    }
    UVersionInfo age;
    u_charAge(value, age);
    return age[0] > majorVersion;
}

} // namespace revprobe::tokenizing
