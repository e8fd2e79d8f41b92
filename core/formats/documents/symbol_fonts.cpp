#include "core/formats/documents/symbol_fonts.h"

#include "core/text/words.h"

#include <map>

namespace revprobe {
namespace {

char32_t inSymbol(char32_t byte) {
    constexpr std::u32string_view fromSpace =
        U" !∀#∃%&∋()*+,-./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}~";
    constexpr std::u32string_view fromA0 = U"€ϒ′≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√·¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑";
    if (byte - U' ' < fromSpace.size()) {
        return fromSpace[byte - U' '];
    }
    return byte - 0xA0 < fromA0.size() ? fromA0[byte - 0xA0] : unknownSymbol;
}

/// The boxes, ticks, bullets and arrows.
char32_t inWingdings(char32_t byte) {
    static const std::map<char32_t, char32_t> signs{
        {0x20, U' '}, {0x28, U'☎'}, {0x6C, U'•'}, {0x6E, U'■'}, {0x6F, U'☐'}, {0x70, U'☐'}, {0x71, U'☐'},
        {0x72, U'☐'}, {0x76, U'•'}, {0x78, U'☒'}, {0x9F, U'•'}, {0xA7, U'•'}, {0xA8, U'☐'}, {0xD8, U'•'},
        {0xDF, U'←'}, {0xE0, U'→'}, {0xE1, U'↑'}, {0xE2, U'↓'}, {0xE7, U'←'}, {0xE8, U'→'}, {0xE9, U'↑'},
        {0xEA, U'↓'}, {0xFB, U'✗'}, {0xFC, U'✓'}, {0xFD, U'☒'}, {0xFE, U'☑'}};
    const auto found = signs.find(byte);
    return found == signs.end() ? unknownSymbol : found->second;
}

/// Without a font's name, only the signs that letters usually hold can be told.
char32_t inUnnamedFont(char32_t byte) {
    if (std::u32string_view(U" m\xA3\xB0\xB1\xB3\xB4\xB7\xAD\xAE\xAF").find(byte) != std::u32string_view::npos) {
        return inSymbol(byte);
    }
    return byte == 0xA7 || byte >= 0xFB ? inWingdings(byte) : unknownSymbol;
}

} // namespace

SymbolFont symbolFontNamed(std::string_view name) {
    const std::string folded = foldCase(name);
    if (folded == "symbol" || folded == "symbolmt") {
        return SymbolFont::Symbol;
    }
    if (folded == "wingdings") {
        return SymbolFont::Wingdings;
    }
    return folded.find("dings") != std::string::npos ? SymbolFont::Other : SymbolFont::None;
}

char32_t shownCharacter(char32_t written, SymbolFont font) {
    const bool shifted = written >= 0xF020 && written <= 0xF0FF;
    if (!shifted && (font == SymbolFont::None || written <= U' ' || written > 0xFF)) {
        const bool privateUse = written >= 0xE000 && written <= 0xF8FF;
        return privateUse ? unknownSymbol : written;
    }
    const char32_t byte = written & 0xFFU;
    switch (font) {
    case SymbolFont::Symbol:
        return inSymbol(byte);
    case SymbolFont::Wingdings:
        return inWingdings(byte);
    case SymbolFont::None:
        return inUnnamedFont(byte);
    default:
        return unknownSymbol;
    }
}

} // namespace revprobe
