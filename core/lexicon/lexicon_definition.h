#pragma once

#include "core/lexicon/term_keys.h"
#include "core/lexicon/term_table.h"

namespace revprobe {

struct DefinedTerm {
    TermKeys keys;
    Meaning meaning; ///< Without a sense.
};

struct DefinedConcept {
    std::string_view name; ///< Its first term, as written.
    std::vector<DefinedTerm> terms;
    std::vector<int> parents; ///< Places in the list of concepts.
};

/// These throw an Error that names the line.
std::vector<DefinedTerm> parseTermList(std::string_view definition);
std::vector<DefinedConcept> parseConcepts(std::span<const Lexicon::ConceptFile> files);

} // namespace revprobe
