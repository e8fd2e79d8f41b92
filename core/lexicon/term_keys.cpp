#include "core/lexicon/term_keys.h"

namespace revprobe {

std::optional<TermKeys> phraseKeys(const std::vector<TermWord>& words) {
    if (words.empty()) {
        return std::nullopt;
    }
    TermKeys keys{TermKeys::Kind::Phrase, words[0].folded};
    for (std::size_t at = 1; at < words.size(); ++at) {
        const TermWord& before = words[at - 1];
        if (before.link == TermWord::Link::Break && before.mark == 0) {
            return std::nullopt;
        }
        const char separator = before.mark != 0 ? before.mark : ' ';
        if (before.link == TermWord::Link::Hyphen) {
            (keys.closed.empty() ? keys.closed = keys.open : keys.closed) += words[at].folded;
        } else if (!keys.closed.empty()) {
            (keys.closed += separator) += words[at].folded;
        }
        (keys.open += separator) += words[at].folded;
    }
    return keys;
}

std::optional<TermKeys> definedKeys(std::string_view term) {
    const std::vector<TermWord> words = splitTermWords(term);
    if (term.starts_with('-') || term.ends_with('-')) {
        return words.size() == 1 ? std::optional(TermKeys{TermKeys::Kind::Stem, std::string(term)}) : std::nullopt;
    }
    if (words.size() == 1 && words[0].written != words[0].folded) {
        return TermKeys{TermKeys::Kind::Abbreviation, std::string(words[0].written)};
    }
    return phraseKeys(words);
}

} // namespace revprobe
