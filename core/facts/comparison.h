#pragma once

#include "core/document/omission.h"
#include "core/document/reason.h"

namespace revprobe {

class Lexicon;

/// Words of the summary that the source contradicts.
struct Conflict : Anchor {
    enum class Kind { Status, Medicine, Dose, Frequency, Route, Time, Allergy, Result, Denial, Relative, Side, Value };

    Kind kind = Kind::Status;
    Severity severity = Severity::Medium;
    Reason reason;
    std::optional<Anchor> evidence;        ///< Unset if the source says nothing of it.
    std::optional<std::string> suggestion; ///< The source's value, worded to take the place of these words.

    /// One of `errorTypes`.
    const char* errorType() const;
};

/// What the two texts say of one medicine.
struct MedicineRow {
    enum class Match { Differs, OnlyInLetter, Unread, OnlyInNote, Agrees };

    /// Empty for a text that does not name it.
    struct Side {
        Span span;
        Message state;
        std::string regimen; ///< Its dose, route, frequency and duration, in that text's words.
    };

    std::string name;
    Match match = Match::Unread;
    Side note, letter;
};

Message titleOf(MedicineRow::Match match);

/// The facts of a summary, set against those of its source. docs/facts.md has the rules.
struct Comparison {
    /// Words of the summary in which an error would be of this severity at least.
    struct Stake {
        Span span;
        Severity severity = Severity::Medium;
    };

    std::vector<Conflict> conflicts; ///< Sorted, without overlaps.
    std::vector<Omission> omissions; ///< Likewise.
    std::vector<MedicineRow> medicines;
    std::vector<Span> agreed; ///< Words of the summary that were compared, and agree. Sorted.
    std::vector<Stake> stakes;

    /// The one with exactly these words; null if there is none.
    const Conflict* conflictAt(Span span) const;
    /// Of the conflicts and the omissions. Unset if there are none.
    std::optional<Severity> highestSeverity() const;
    /// For any words of the summary, given one of `errorTypes` or none.
    Severity severityOf(Span span, std::string_view errorType) const;
};

/// Needs no model, and takes time linear in the texts.
Comparison compareFacts(std::string_view source, std::string_view summary, const Lexicon& lexicon);

} // namespace revprobe
