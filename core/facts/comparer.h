#pragma once

#include "core/facts/comparison.h"
#include "core/facts/medicines/names.h"

namespace revprobe::facts {

/// What the rules for each kind of fact read, and where they put what they find. Its spans count tokens.
struct Comparer {
    /// The words to mark in the letter, those to quote of it, and those to quote of the note.
    struct Places {
        Span marked, letter, note;
    };

    const ClinicalText& note;
    const ClinicalText& letter;
    const MedicineNames& names;
    Comparison found;

    /// Of conflicts that overlap, the first stays. Without a place in the note, `lacking` is the reason.
    void conflict(Conflict::Kind kind, Severity severity, Places places, std::optional<std::string> suggestion = {},
                  const char* lacking = nullptr);
    void omission(Omission::Kind kind, Severity severity, Span tokens, std::string line);
    void agree(Span tokens) { found.agreed.push_back(letter.place(tokens)); }
    void stake(Span tokens, Severity severity) { found.stakes.push_back({letter.place(tokens), severity}); }
};

// One for each kind of fact.
void compareAllergies(Comparer& comparer);
void compareMedicines(Comparer& comparer);
void comparePendingResults(Comparer& comparer);
void compareTimes(Comparer& comparer);
void compareSides(Comparer& comparer);
void compareValues(Comparer& comparer);
void compareConditions(Comparer& comparer);

} // namespace revprobe::facts
