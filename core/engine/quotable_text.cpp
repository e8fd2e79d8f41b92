#include "core/engine/quotable_text.h"

#include "core/text/words.h"

namespace revprobe {
namespace {

/// One character for one, so that offsets stay.
char32_t folded(const TextOffsets& text, int at) {
    const char32_t character = text.at(at);
    if (character == U'\n' || character == U'\t' || character == U'\u00A0') {
        return U' ';
    }
    if (character <= U'\x7F') {
        return character >= U'A' && character <= U'Z' ? character - U'A' + U'a' : character;
    }
    const std::string lower = foldCase(text.slice({at, at + 1}));
    const TextOffsets characters(lower);
    return characters.size() == 1 ? characters.at(0) : character;
}

} // namespace

QuotableText::QuotableText(std::string_view text) : offsets_(text), joined_(offsets_.size() + 1) {
    for (int at = 0; at < offsets_.size(); ++at) {
        folded_ += folded(offsets_, at);
    }
    const auto inNumber = [&](int at) { return isDigitAt(at) || folded_[at] == U'.' || folded_[at] == U','; };
    int previousEnd = -1;
    for (const Span word : splitWords(text)) {
        // After a word, the point ends a sentence.
        joined_[word.start] =
            isDigitAt(word.start) && word.start > 0 && folded_[word.start - 1] == U'.' && previousEnd != word.start - 1;
        for (int at = word.start + 1; at < word.end; ++at) {
            // "40mg" has "40" and "mg".
            joined_[at] = inNumber(at - 1) == inNumber(at);
        }
        previousEnd = word.end;
    }
}

bool QuotableText::isDigitAt(int at) const {
    return folded_[at] >= U'0' && folded_[at] <= U'9';
}

Span QuotableText::withLeadingPoint(Span words) const {
    if (joined_.at(words.start)) {
        --words.start;
    }
    return words;
}

std::optional<Span> QuotableText::find(const QuotableText& other, Span words) const {
    const auto wanted = std::u32string_view(other.folded_).substr(words.start, words.size());
    for (auto at = folded_.find(wanted); at != std::u32string::npos; at = folded_.find(wanted, at + 1)) {
        Span found{static_cast<int>(at), static_cast<int>(at) + words.size()};
        // ".5" is "0.5".
        if (wanted.starts_with(U'.') && joined_[found.start] && folded_[found.start - 1] == U'0') {
            --found.start;
        }
        if (!joined_[found.start] && !joined_[found.end]) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace revprobe
