#pragma once

#include "core/lexicon/term_keys.h"
#include "core/lexicon/term_table.h"

#include <algorithm>
#include <utility>

namespace revprobe {

/// All that a Lexicon knows.
struct LexiconTables {
    TermTable phrases;
    TermTable abbreviations;
    TermTable stems;
    std::vector<std::pair<int, int>> parents; ///< A concept and one directly above it.
    int senseCount = 0;

    void add(const TermKeys& keys, Meaning meaning, bool imported = false) {
        TermTable& table = keys.kind == TermKeys::Kind::Phrase ? phrases
                           : keys.kind == TermKeys::Kind::Stem ? stems
                                                               : abbreviations;
        table.add(keys.open, meaning, imported);
        if (!keys.closed.empty()) {
            table.add(keys.closed, meaning, imported);
        }
    }

    /// Makes what was added searchable.
    void sort() {
        phrases.sort();
        abbreviations.sort();
        stems.sort();
        std::ranges::sort(parents);
        parents.erase(std::ranges::unique(parents).begin(), parents.end());
    }
};

} // namespace revprobe
