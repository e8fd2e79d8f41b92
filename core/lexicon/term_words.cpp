#include "core/lexicon/term_words.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

namespace revprobe {
namespace {

/// Walks a text without TextOffsets' tables, which would cost more than all else for a million short terms.
class Cursor {
public:
    explicit Cursor(std::string_view text) : text_(text) { read(); }

    bool atEnd() const { return byte_ == text_.size(); }
    int offset() const { return offset_; }
    /// 0 at the end.
    char32_t character() const { return character_; }
    std::string_view textSince(const Cursor& start) const { return text_.substr(start.byte_, byte_ - start.byte_); }

    bool isOneOf(std::u32string_view characters) const {
        return characters.find(character_) != std::u32string_view::npos;
    }
    bool isIn(std::uint32_t categories) const {
        return (U_GET_GC_MASK(static_cast<UChar32>(character_)) & categories) != 0;
    }
    bool isWordPart() const { return isIn(U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK); }

    void advance() {
        offset_ += atEnd() ? 0 : 1;
        byte_ = nextByte_;
        read();
    }

    Cursor next() const {
        Cursor copy = *this;
        copy.advance();
        return copy;
    }

private:
    void read() {
        UChar32 character = 0;
        if (!atEnd()) {
            const auto* bytes = reinterpret_cast<const std::uint8_t*>(text_.data());
            U8_NEXT_OR_FFFD(bytes, nextByte_, text_.size(), character); // NOLINT(bugprone-*): ICU's macro
        }
        character_ = static_cast<char32_t>(character);
    }

    std::string_view text_;
    std::size_t byte_ = 0;
    std::size_t nextByte_ = 0;
    int offset_ = 0;
    char32_t character_ = 0;
};

bool isPossessive(const Cursor& at) {
    return at.isOneOf(U"'\u2019") && at.next().isOneOf(U"sS") && !at.next().next().isWordPart();
}

std::string folded(std::string_view word) {
    std::string result;
    if (std::ranges::any_of(word, [](char byte) { return (byte & 0x80) != 0; })) {
        // An accent may be written as a character of its own.
        UErrorCode status = U_ZERO_ERROR;
        const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
        const icu::UnicodeString lower = icu::UnicodeString::fromUTF8(word).foldCase();
        return (composer != nullptr ? composer->normalize(lower, status) : lower).toUTF8String(result);
    }
    result = word;
    for (char& letter : result) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return result;
}

/// A term goes on over spaces and one line end, or over a hyphen that may end its line.
/// A blank line, a list's bullet and a dash between spaces all end it.
TermWord::Link linkBetween(Span word, Cursor at, int nextStart) {
    const bool hyphen = at.isOneOf(U"-\u00AD\u2010\u2011\u2013");
    const bool initial = word.size() == 1 && at.character() == U'.'; // As in "E. coli".
    if (hyphen || initial) {
        at.advance();
    }
    const int spaceStart = at.offset();
    int lineEnds = 0;
    for (; at.offset() < nextStart; at.advance()) {
        if (u_isUWhiteSpace(static_cast<UChar32>(at.character())) == 0) {
            return TermWord::Link::Break;
        }
        lineEnds += at.character() == U'\n' || (at.character() == U'\r' && at.next().character() != U'\n') ? 1 : 0;
    }
    const bool dash = hyphen && lineEnds == 0 && spaceStart < nextStart;
    if (lineEnds > 1 || dash) {
        return TermWord::Link::Break;
    }
    return hyphen ? TermWord::Link::Hyphen : TermWord::Link::Space;
}

char markAt(const Cursor& at) {
    const char32_t character = at.character() == U'\u2019' ? U'\'' : at.character();
    return character > U' ' && character <= U'~' ? static_cast<char>(character) : '\0';
}

} // namespace

std::vector<TermWord> splitTermWords(std::string_view text) {
    std::vector<TermWord> words;
    words.reserve(4);
    Cursor gap(text);
    for (Cursor at = gap; !at.atEnd(); at.advance()) {
        if (!at.isWordPart()) {
            continue;
        }
        if (!words.empty()) {
            TermWord& last = words.back();
            last.link = linkBetween(last.span, gap, at.offset());
            last.mark = last.link == TermWord::Link::Break && at.offset() == gap.offset() + 1 ? markAt(gap) : '\0';
        }
        const Cursor start = at;
        while (at.isWordPart()) {
            at.advance();
        }
        const std::string_view written = at.textSince(start);
        if (isPossessive(at)) {
            at = at.next().next();
        }
        words.push_back({{start.offset(), at.offset()}, written, folded(written)});
        // As in "Graves' disease". It stays out of the span, as it may also close a quotation.
        const bool bareApostrophe = words.back().folded.ends_with('s') && at.isOneOf(U"'\u2019");
        gap = bareApostrophe && !at.next().isWordPart() ? at.next() : at;
    }
    return words;
}

std::vector<TermWord> splitAtDigits(const std::vector<TermWord>& words) {
    std::vector<TermWord> pieces;
    for (const TermWord& word : words) {
        for (Cursor at(word.written); !at.atEnd();) {
            const Cursor start = at;
            while (!at.atEnd() && at.isIn(U_GC_ND_MASK) == start.isIn(U_GC_ND_MASK)) {
                at.advance();
            }
            const Span span{word.span.start + start.offset(), word.span.start + at.offset()};
            pieces.push_back({span, at.textSince(start), folded(at.textSince(start)), TermWord::Link::Hyphen});
        }
        pieces.back().span.end = word.span.end;
        pieces.back().link = word.link;
        pieces.back().mark = word.mark;
    }
    return pieces;
}

} // namespace revprobe
