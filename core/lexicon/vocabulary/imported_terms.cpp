#include "core/lexicon/vocabulary/imported_terms.h"

#include "core/text/pieces.h"

namespace revprobe {
namespace {

/// Longer names are descriptions that no note repeats, and they would slow every search.
constexpr std::size_t mostWords = 12;
constexpr std::size_t mostBytes = 160;
/// A longer word in capitals is only shouted, as in "PNEUMONIA".
constexpr std::size_t longestAcronym = 5;

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool keepsItsCase(const TermWord& word) {
    const std::string_view written = word.written;
    if (written.size() > longestAcronym && std::ranges::all_of(written, isCapital)) {
        return false;
    }
    return std::ranges::any_of(written.substr(written.size() > 2 ? 1 : 0), isCapital);
}

bool isTelling(const TermWord& word) {
    return word.span.size() > 1 && word.folded.find_first_not_of("0123456789") != std::string::npos &&
           !isStopWord(word.folded);
}

std::string withSingleSpaces(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool wide = text.substr(at).starts_with(noBreakSpace);
        if (!wide && static_cast<unsigned char>(text[at]) > ' ') {
            result += text[at];
        } else if (!result.ends_with(' ')) {
            result += ' ';
        }
        at += wide ? 1 : 0;
    }
    return result;
}

std::optional<std::string> singularOf(std::string_view key) {
    const std::string_view word = key.substr(key.rfind(' ') + 1);
    constexpr std::string_view beforeOtherEndings = "aiosu"; // Pancreas, sepsis, asbestos, stress, lupus.
    if (word.size() < 5 || !word.ends_with('s') || beforeOtherEndings.find(word[word.size() - 2]) != word.npos) {
        return std::nullopt;
    }
    if (word.ends_with("ies")) {
        return std::string(key.substr(0, key.size() - 3)) + "y";
    }
    return std::string(key.substr(0, key.size() - (word.ends_with("sses") ? 2 : 1)));
}

} // namespace

std::string asRunningText(std::string_view name) {
    const std::string spaced = withSingleSpaces(name);
    std::string_view text = withoutBlanks(spaced);
    if (text.ends_with(')')) {
        text = text.substr(0, text.rfind(" ("));
    }
    for (const std::string_view unspecified : {", NOS", " NOS", ", unspecified"}) {
        text.remove_suffix(text.ends_with(unspecified) ? unspecified.size() : 0);
    }
    // A list such as "Nausea, vomiting and diarrhoea" is no inverted heading.
    const bool isList = text.find(" and ", text.rfind(", ")) != text.npos;
    std::string result;
    for (std::size_t comma = text.rfind(", "); !isList && comma != text.npos; comma = text.rfind(", ")) {
        (result += text.substr(comma + 2)) += ' ';
        text = text.substr(0, comma);
    }
    result += text;
    return result;
}

std::optional<TermKeys> importedKeys(std::string_view term) {
    if (term.size() > mostBytes) {
        return std::nullopt;
    }
    const std::vector<TermWord> words = splitTermWords(term);
    if (words.size() > mostWords || std::ranges::none_of(words, isTelling)) {
        return std::nullopt;
    }
    if (words.size() == 1 && keepsItsCase(words[0])) {
        return TermKeys{TermKeys::Kind::Abbreviation, std::string(words[0].written)};
    }
    return phraseKeys(words);
}

std::optional<TermKeys> singularKeys(const TermKeys& keys) {
    std::optional<std::string> open = keys.kind == TermKeys::Kind::Phrase ? singularOf(keys.open) : std::nullopt;
    if (!open || isStopWord(*open)) {
        return std::nullopt;
    }
    return TermKeys{keys.kind, std::move(*open), singularOf(keys.closed).value_or("")};
}

} // namespace revprobe
