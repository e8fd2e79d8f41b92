#include "core/facts/comparison.h"

#include "core/facts/comparer.h"
#include "core/text/edits.h"

#include <algorithm>

namespace revprobe {
namespace {

/// Sorts them. Of those that overlap, the one that was found first stays.
template <typename Found>
void keepApart(std::vector<Found>& all) {
    std::map<int, Found> byEnd;
    for (Found& each : all) {
        if (const auto next = byEnd.upper_bound(each.span.start); next == byEnd.end() || !next->second.overlaps(each)) {
            byEnd.emplace(each.span.end, std::move(each));
        }
    }
    all.clear();
    for (auto& [end, each] : byEnd) {
        all.push_back(std::move(each));
    }
}

} // namespace

void facts::Comparer::conflict(Conflict::Kind kind, Severity severity, Places places,
                               std::optional<std::string> suggestion, const char* lacking) {
    Conflict conflict{letter.place(places.marked), kind, severity};
    // A value's sign is a mark at its edge, which trimming would drop.
    const auto quotable = [&](const ClinicalText& text, Span tokens) {
        return kind == Conflict::Kind::Value ? tokens : text.trimmed(tokens);
    };
    conflict.reason = {lacking, letter.quote(quotable(letter, joined(places.letter, places.marked)))};
    if (!places.note.empty()) {
        const Span quoted = quotable(note, places.note);
        conflict.reason.pattern = translatable("Letter: “%1”. Note: “%2”.");
        conflict.reason.quotedOfSource = note.quote(quoted);
        conflict.evidence = Anchor::inSource(note.place(quoted));
    }
    conflict.suggestion = std::move(suggestion);
    found.conflicts.push_back(std::move(conflict));
}

void facts::Comparer::omission(Omission::Kind kind, Severity severity, Span tokens, std::string line) {
    std::ranges::replace(line, '\n', ' ');
    std::erase(line, '\r');
    found.omissions.push_back({Anchor::inSource(note.place(note.trimmed(tokens))), kind, severity, std::move(line)});
}

const char* Conflict::errorType() const {
    switch (kind) {
    case Kind::Medicine:
        return "medication_unsupported";
    case Kind::Dose:
    case Kind::Value:
        return "number_unsupported";
    case Kind::Frequency:
    case Kind::Time:
        return "time_unsupported";
    case Kind::Side:
        return "location_unsupported";
    default:
        return "contradicted_fact";
    }
}

Message titleOf(MedicineRow::Match match) {
    constexpr std::array titles{translatable("Differs"), translatable("Only in the letter"),
                                translatable("Could not be read"), translatable("Only in the note"),
                                translatable("Agrees")};
    return Message(titles[static_cast<std::size_t>(match)]);
}

const Conflict* Comparison::conflictAt(Span span) const {
    const auto found = std::ranges::lower_bound(conflicts, span, {}, &Conflict::span);
    return found != conflicts.end() && found->span == span ? &*found : nullptr;
}

std::optional<Severity> Comparison::highestSeverity() const {
    std::optional<Severity> highest;
    for (const Conflict& conflict : conflicts) {
        highest = std::max(highest, std::optional(conflict.severity));
    }
    for (const Omission& omission : omissions) {
        highest = std::max(highest, std::optional(omission.severity));
    }
    return highest;
}

Severity Comparison::severityOf(Span span, std::string_view errorType) const {
    if (const Conflict* conflict = conflictAt(span)) {
        return conflict->severity;
    }
    constexpr std::array<std::string_view, 3> minor{"name_unsupported", "word_unsupported", "other_unsupported"};
    Severity severity =
        errorType.empty() || std::ranges::count(minor, errorType) > 0 ? Severity::Low : Severity::Medium;
    for (const Stake& stake : stakes) {
        if (stake.span.overlaps(span)) {
            severity = std::max(severity, stake.severity);
        }
    }
    return severity;
}

Comparison compareFacts(std::string_view source, std::string_view summary, const Lexicon& lexicon) {
    using namespace facts;
    const WordLists& lists = WordLists::builtIn();
    const ClinicalText note(source, lists.phrases(), lexicon);
    const ClinicalText letter(summary, lists.phrases(), lexicon);
    const MedicineNames names(note, letter, lists);
    Comparer comparer{note, letter, names};
    for (const auto compare : {compareAllergies, compareMedicines, compareValues, comparePendingResults, compareTimes,
                               compareSides, compareConditions}) {
        compare(comparer);
    }
    Comparison found = std::move(comparer.found);
    keepApart(found.conflicts);
    keepApart(found.omissions);
    found.agreed = joinOverlapping(std::move(found.agreed));
    return found;
}

} // namespace revprobe
