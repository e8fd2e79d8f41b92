#pragma once

#include "core/lexicon/term_words.h"

#include <optional>

namespace revprobe {

/// What a term is filed under.
struct TermKeys {
    enum class Kind {
        Phrase,       ///< Case-folded words, with a single space or mark between two.
        Abbreviation, ///< A single word that matches only in this letter case.
        Stem,         ///< "-pril" or "ceft-".
    };

    Kind kind = Kind::Phrase;
    std::string open;
    std::string closed = {}; ///< "xray" beside "x ray"; empty if the term has no hyphen.
};

/// Unset if there are no words, or if no text could match them as one term.
std::optional<TermKeys> phraseKeys(const std::vector<TermWord>& words);

/// For a term of a lexicon's definition, where a capital makes an abbreviation and an outer hyphen a stem.
std::optional<TermKeys> definedKeys(std::string_view term);

} // namespace revprobe
