#include "core/facts/medicines/left_out.h"

#include "core/facts/medicines/regimen_comparison.h"

#include <algorithm>

namespace revprobe::facts {
namespace {

using enum Meaning;

/// A patient need not be told of the end of what was only given in hospital.
bool mustTellOfStop(const ClinicalText& note, const Course& noted, bool shortTerm) {
    const Span first = note.sentenceOf(noted.statements.front().name.start).tokens;
    const bool begunEarlier = std::ranges::any_of(note.cuesIn(Topic::PeriodRole, first), [&](const Cue& cue) {
        return note.is(cue.tokens.start, {"ago", "earlier"});
    });
    const bool warned = note.has(Topic::Status, Resumed, noted.last().statusTokens);
    if (noted.fromHome || begunEarlier || warned || note.is(noted.last().name.start - 1, {"home", "own", "usual"})) {
        return true;
    }
    const bool begunHere = shortTerm || std::ranges::any_of(noted.statements, [](const Statement& each) {
                               return each.started || (each.status == Given && each.frequencies.empty()) ||
                                      each.status == Finished ||
                                      std::ranges::count(each.routes, Intravenous, &Quantity::unit) > 0;
                           });
    const Span verb = noted.last().statusTokens;
    if (verb.empty()) {
        return !begunHere || !shortTerm;
    }
    if (note.is(noted.last().name.end, {"as", "from"}) && note.is(verb.start, {"off"})) {
        return true;
    }
    const bool orderedAtTheEnd =
        note.is(verb.start, {"stop", "discontinue", "hold", "no"}) && noted.last().name.start > 0.6 * note.size();
    // "Dexamethasone off" is how a ward speaks of its own treatments.
    return (!begunHere || orderedAtTheEnd) && !note.is(verb.start, {"off"});
}

/// A dose and a frequency in the later part of a note, of a medicine that it has not named before, order it.
bool isPlainOrder(const ClinicalText& note, const Course& noted) {
    const Statement& first = noted.statements.front();
    return noted.state == State::Going && (first.status == Nothing || first.status == Taken) && !first.doses.empty() &&
           !first.frequencies.empty() && first.name.start > note.size() / 2;
}

} // namespace

int dischargeListOf(const ClinicalText& note) {
    int start = 0;
    for (const Sentence& sentence : note.sentences()) {
        if (sentence.heading == DischargeList && sentence.tokens.start - sentence.headingTokens.start > 20) {
            start = sentence.headingTokens.start;
        }
    }
    return start;
}

void flagLeftOut(Comparer& comparer, int medicine, const Course& noted, int dischargeList) {
    const Medicine& listed = comparer.names[medicine];
    const Statement& current = currentStatement(noted);
    if (listed.shortTerm && !noted.fromHome && !noted.isOff() && current.frequencies.empty()) {
        return;
    }
    const std::string regimen = describeRegimen(comparer.note, current, true);
    const std::string order = listed.name + (regimen.empty() ? "" : " " + regimen) + ".";
    const bool isNew = (noted.goesOn() || noted.state == State::Unclear) && !noted.fromHome &&
                       (noted.started >= 0 || isPlainOrder(comparer.note, noted));
    if (noted.isOff() && mustTellOfStop(comparer.note, noted, listed.shortTerm)) {
        comparer.omission(Omission::Kind::Stopped, Severity::High, noted.last().words(),
                          "Do not take " + listed.name + (noted.state == State::Held ? " for now." : "."));
    } else if (noted.goesOn() && noted.changed >= 0) {
        comparer.omission(Omission::Kind::Changed, Severity::High, noted.statements[noted.changed].words(),
                          "Changed: " + order);
    } else if (isNew && noted.last().tokens.end > dischargeList) {
        comparer.omission(Omission::Kind::Started, listed.highAlert ? Severity::High : Severity::Medium,
                          noted.statements[noted.started >= 0 ? noted.started : noted.deciding].words(),
                          "New: " + order);
    }
}

} // namespace revprobe::facts
