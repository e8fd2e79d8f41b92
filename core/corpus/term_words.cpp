#include "core/corpus/term_words.h"

#include "core/text/offsets.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace revprobe {
namespace {

bool isOneOf(const TextOffsets& text, int at, std::u32string_view characters) {
    return at < text.size() && characters.find(text.at(at)) != std::u32string_view::npos;
}

bool isWordPart(const TextOffsets& text, int at) {
    constexpr auto wordCategories = U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK;
    return at < text.size() && (U_GET_GC_MASK(static_cast<UChar32>(text.at(at))) & wordCategories) != 0;
}

bool isPossessive(const TextOffsets& text, int at) {
    return isOneOf(text, at, U"'\u2019") && isOneOf(text, at + 1, U"sS") && !isWordPart(text, at + 2);
}

std::string folded(std::string_view word) {
    std::string result;
    return icu::UnicodeString::fromUTF8(word).foldCase().toUTF8String(result);
}

/// A term goes on over spaces and one line end, or over a hyphen that may end its line.
/// A blank line, a list's bullet and a dash between spaces all end it.
TermWord::Link linkBetween(const TextOffsets& text, Span word, int nextStart) {
    const bool hyphen = isOneOf(text, word.end, U"-\u00AD\u2010\u2011\u2013");
    const bool initial = word.size() == 1 && isOneOf(text, word.end, U"."); // As in "E. coli".
    const int spaceStart = word.end + (hyphen || initial ? 1 : 0);
    int lineEnds = 0;
    for (int at = spaceStart; at < nextStart; ++at) {
        if (u_isUWhiteSpace(static_cast<UChar32>(text.at(at))) == 0) {
            return TermWord::Link::Break;
        }
        lineEnds += text.at(at) == U'\n' || (text.at(at) == U'\r' && text.at(at + 1) != U'\n') ? 1 : 0;
    }
    const bool dash = hyphen && lineEnds == 0 && spaceStart < nextStart;
    if (lineEnds > 1 || dash) {
        return TermWord::Link::Break;
    }
    return hyphen ? TermWord::Link::Hyphen : TermWord::Link::Space;
}

} // namespace

std::vector<TermWord> splitTermWords(std::string_view text) {
    const TextOffsets offsets(text);
    std::vector<TermWord> words;
    for (int at = 0; at < offsets.size(); ++at) {
        const int start = at;
        while (isWordPart(offsets, at)) {
            ++at;
        }
        if (at == start) {
            continue;
        }
        if (!words.empty()) {
            words.back().link = linkBetween(offsets, words.back().span, start);
        }
        const std::string_view written = offsets.slice({start, at});
        at += isPossessive(offsets, at) ? 2 : 0;
        words.push_back({{start, at}, written, folded(written)});
    }
    return words;
}

} // namespace revprobe
