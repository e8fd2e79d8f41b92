#pragma once

#include <string_view>

namespace revprobe {

/// Fonts that draw other signs in the places of letters: in Symbol, "m" is "µ".
enum class SymbolFont { None, Symbol, Wingdings, Other };

SymbolFont symbolFontNamed(std::string_view name);

inline constexpr char32_t unknownSymbol = U'\uFFFD';

/// What a reader sees for a character. Programs write a symbol as its byte, or as that plus U+F000.
char32_t shownCharacter(char32_t written, SymbolFont font);

} // namespace revprobe
