#include "core/facts/medicines/regimen_comparison.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace revprobe::facts {
namespace {

using enum Meaning;
using Quantities = std::vector<Quantity> Statement::*;

bool overlap(double least, double most, const Quantity& other, double times, double rounding = 1.02) {
    return least <= other.most * times * rounding && other.least * times <= most * rounding;
}

bool sameDose(const Quantity& said, const Quantity& noted) {
    if (said.unit == Pieces || noted.unit == Pieces) {
        return said.unit == noted.unit && overlap(said.least, said.most, noted, 1);
    }
    if (said.perVolume > 0 && noted.perVolume > 0) {
        return said.unit == noted.unit &&
               overlap(said.least / said.perVolume, said.most / said.perVolume, noted, 1 / noted.perVolume);
    }
    if (said.unit == Nothing || noted.unit == Nothing) {
        return said.number == noted.number || said.number * said.pieces == noted.number * noted.pieces ||
               said.least == noted.least;
    }
    // With a count beside it, "1 g (two tablets)" may be the whole dose, or one tablet's strength.
    return said.unit == noted.unit &&
           (overlap(said.least * said.pieces, said.most * said.pieces, noted, noted.pieces) ||
            overlap(said.least * said.pieces, said.most * said.pieces, noted, 1) ||
            overlap(said.least, said.most, noted, noted.pieces) ||
            (said.pieces == 1 && overlap(said.least, said.most, noted, 1)));
}

bool same(const Quantity& said, const Quantity& noted, Quantities kind) {
    if (kind == &Statement::doses) {
        return sameDose(said, noted);
    }
    return kind == &Statement::routes
               ? said.unit == noted.unit
               : overlap(said.least, said.most, noted, 1, kind == &Statement::durations ? periodRounding : 1.02);
}

/// Millilitres say nothing against milligrams, unless only the unit differs.
bool comparable(const Quantity& said, const Quantity& noted, Quantities kind) {
    if (kind != &Statement::doses || said.unit == noted.unit) {
        return true;
    }
    return said.unit != Pieces && noted.unit != Pieces &&
           (said.unit == Nothing || noted.unit == Nothing || said.number == noted.number);
}

bool isPast(const Statement& statement) {
    return statement.status == Given || statement.status == Finished || statement.status == TakenBefore ||
           statement.status == HospitalList || statement.status == Stopped;
}

/// One of the note's values, and whether it still holds at the end.
struct Noted {
    const Statement* statement;
    const Quantity* value;
    bool current;
};

std::vector<Noted> valuesOf(const Course& course, Quantities kind) {
    std::vector<Noted> values;
    bool superseded = false;
    bool listed = false;
    for (const Statement& statement : course.statements | std::views::reverse | std::views::take(mostStatements)) {
        bool stated = false;
        for (const Quantity& value : statement.*kind | std::views::reverse) {
            const bool beforeChange = statement.changed && statement.status == Changed &&
                                      !statement.statusTokens.empty() && stated &&
                                      value.tokens.end <= statement.statusTokens.start &&
                                      values.back().value->tokens.start >= statement.statusTokens.start;
            const bool past = (isPast(statement) || statement.status == HomeList || statement.conditional) &&
                              !values.empty() && values.front().statement != &statement;
            // One change does not undo another of a different form, such as slow-release and liquid morphine.
            const bool replaced =
                (listed && statement.status != DischargeList) ||
                (superseded && (!statement.changed || std::ranges::any_of(values, [&](const Noted& later) {
                     return later.value->former && later.value->least == value.least;
                 })));
            values.push_back({&statement, &value, !replaced && !value.former && !beforeChange && !past});
            stated = stated || (!value.former && !value.loose);
        }
        superseded = superseded || (stated && !statement.conditional && statement.changed);
        listed = listed || (stated && statement.status == DischargeList);
    }
    return values;
}

/// "500 mg twice a day" for "1000 mg daily".
bool sameEachDay(const Statement& said, const Statement& noted) {
    if (said.doses.size() != 1 || noted.doses.size() != 1 || said.frequencies.size() != 1 ||
        noted.frequencies.size() != 1) {
        return false;
    }
    const auto daily = [](const Statement& each) {
        return each.doses[0].least * each.doses[0].pieces * each.frequencies[0].least;
    };
    return (said.doses[0].loose || noted.doses[0].loose) && std::abs(daily(said) - daily(noted)) < 1e-6;
}

std::string wordsFor(const ClinicalText& text, const Quantity& value) {
    if (value.unit == Weekday) {
        return (value.least * 7 < 1.5 ? "once a week " : "") + text.quote(value.tokens);
    }
    if (value.unit == Days) {
        return plainPeriod(text, *text.cueAt(Topic::Period, value.tokens.start));
    }
    return value.plainest.empty() || value.plainest.find('#') != std::string_view::npos ? text.quote(value.tokens)
                                                                                        : std::string(value.plainest);
}

std::optional<std::string> suggestionFor(const Comparer& comparer, const Quantity& said, const Quantity& noted) {
    // It may be one of several days, which no frequency can replace one by one.
    if (said.unit == Weekday) {
        return std::nullopt;
    }
    std::string words = wordsFor(comparer.note, noted);
    if (noted.unit == Nothing && said.tokens.size() > 1) {
        words += " " + comparer.letter.quote({said.tokens.end - 1, said.tokens.end});
    }
    return words;
}

/// Whether the note has that value near the medicine, where it was not read as any medicine's.
bool standsNearby(const Comparer& comparer, const Quantity& value, Quantities kind, std::span<const Noted> noted,
                  const Course& course) {
    const ClinicalText& note = comparer.note;
    for (const Statement& statement : course.statements | std::views::reverse | std::views::take(mostStatements)) {
        const int reach = note.sentenceOf(statement.name.start).spoken ? 90 : 35;
        const int line = note.sentenceOf(statement.name.start).line;
        for (int at = statement.name.end; at < std::min(note.size(), statement.name.end + reach); ++at) {
            const Sentence& sentence = note.sentenceOf(at);
            const Cue* name = note.cueAt(Topic::Medicine, at);
            if ((!sentence.spoken && sentence.line != line) ||
                (name != nullptr && !comparer.names.related(name->medicine, statement.medicine))) {
                break;
            }
            if (note.is(at - 1, {"pod", "day", "week", "cycle"}) ||
                std::ranges::any_of(noted, [&](const Noted& each) { return each.value->tokens.contains(at); })) {
                continue;
            }
            const Cue* period = note.cueAt(Topic::Period, at);
            const Cue* cue = kind == &Statement::durations ? period : note.cueAt(Topic::Frequency, at);
            if (kind == &Statement::doses
                    ? cue == nullptr && period == nullptr && note[at].isNumber() && note[at].least == value.number
                    : cue != nullptr && cue->meaning != Weekday && cue->meaning != TimeOfDay &&
                          (cue->meaning == HoursApart ? 24 / cue->least : cue->least) == value.least) {
                return true;
            }
        }
    }
    return false;
}

bool isRemainder(const ClinicalText& text, const Quantity& duration) {
    return text.hasAny({duration.tokens.start - 1, duration.tokens.end + 1},
                       {"more", "further", "another", "additional", "remaining", "left"});
}

/// A bare number is taken for milligrams or units, and so says nothing for a dose in grams or micrograms.
bool isGuess(const Quantity& said, const Quantity& noted, Quantities kind) {
    return kind == &Statement::doses && noted.unit == Nothing && said.unit != Nothing &&
           (said.least != said.number || said.unit == Millilitres);
}

Conflict::Kind conflictOf(Quantities kind) {
    if (kind == &Statement::doses) {
        return Conflict::Kind::Dose;
    }
    if (kind == &Statement::frequencies) {
        return Conflict::Kind::Frequency;
    }
    return kind == &Statement::routes ? Conflict::Kind::Route : Conflict::Kind::Time;
}

Agreement compareValue(Comparer& comparer, const Statement& said, const Quantity& value, Quantities kind,
                       std::span<const Noted> noted, const Course& course, bool overtaken) {
    const bool anyWillDo = value.former || said.habitual || value.loose || isPast(said) || said.status == Held ||
                           said.status == Nothing || (said.changed && value.tokens.end <= said.statusTokens.start);
    const bool listed = said.status == Nothing && !value.former && !value.loose && !said.frequencies.empty();
    const bool strict = !overtaken && (!anyWillDo || listed);
    // In "15 mg twice a day, then 20 mg daily", each frequency is its dose's.
    const bool byDose = value.ofDose > 0 && std::ranges::any_of(noted, [&](const Noted& each) {
                            return each.current && each.value->ofDose == value.ofDose && !each.value->loose;
                        });
    const bool allPast = std::ranges::all_of(noted, [](const Noted& each) { return isPast(*each.statement); });
    const Noted* rival = nullptr;
    for (const Noted& each : noted) {
        if (byDose && each.value->ofDose > 0 && each.value->ofDose != value.ofDose) {
            continue;
        }
        if ((same(value, *each.value, kind) && (each.current || !strict)) || sameEachDay(said, *each.statement)) {
            if (isGuess(value, *each.value, kind)) {
                return Agreement::Unread;
            }
            comparer.agree(value.tokens);
            return Agreement::Agrees;
        }
        if (value.perVolume > 0 && each.value->perVolume > 0 && each.current) {
            comparer.conflict(Conflict::Kind::Dose, Severity::High,
                              {value.tokens, said.name, joined(each.statement->name, each.value->tokens)},
                              comparer.note.quote(each.value->tokens));
            return Agreement::Differs;
        }
        if (rival == nullptr && each.current && !each.value->loose && comparable(value, *each.value, kind) &&
            (isPast(said) || !isPast(*each.statement) || each.statement->status == TakenBefore ||
             (allPast && (each.statement->routes.empty() || each.statement->routes.back().unit != Intravenous)))) {
            rival = &each;
        }
    }
    if (rival == nullptr || value.loose || value.former ||
        (kind == &Statement::routes && rival->statement->doses.empty()) ||
        (kind != &Statement::routes && standsNearby(comparer, value, kind, noted, course))) {
        return Agreement::Unread;
    }
    // A story tells of many doses over time, and the note may have this one in other words.
    const ClinicalText& letter = comparer.letter;
    if (letter.is(value.tokens.start - 1, {"by"}) ||
        (noted.size() > 2 && !course.goesOn() &&
         letter.has(Topic::Plan, Done, letter.sentenceOf(value.tokens.start).tokens))) {
        return Agreement::Unread;
    }
    // What is left of a course is shorter than the course, and "long term" is no exact time.
    if (kind == &Statement::durations &&
        ((value.least > indefinite && rival->value->least > 30) || isPast(said) ||
         (isRemainder(comparer.letter, value) != isRemainder(comparer.note, *rival->value) &&
          (value.least < rival->value->least) == isRemainder(comparer.letter, value)))) {
        return Agreement::Unread;
    }
    const bool grave =
        kind == &Statement::doses || kind == &Statement::frequencies || comparer.names[said.medicine].highAlert;
    comparer.conflict(conflictOf(kind), grave ? Severity::High : Severity::Medium,
                      {value.tokens, said.name, joined(rival->statement->name, rival->value->tokens)},
                      suggestionFor(comparer, value, *rival->value));
    return Agreement::Differs;
}

} // namespace

Agreement compareRegimen(Comparer& comparer, const Statement& said, const Course& noted, bool overtaken) {
    Agreement agreement = Agreement::Agrees;
    for (const Quantities kind :
         {&Statement::doses, &Statement::frequencies, &Statement::routes, &Statement::durations}) {
        std::vector<Noted> values = valuesOf(noted, kind);
        // A later order without a route is by mouth, whatever came before it.
        if (kind == &Statement::routes && currentStatement(noted).routes.empty()) {
            for (Noted& each : values) {
                each.current = false;
            }
        }
        for (const Quantity& value : said.*kind) {
            const Agreement one = compareValue(comparer, said, value, kind, values, noted, overtaken);
            // Notes seldom say that a tablet is one, or is swallowed.
            if (one != Agreement::Unread || (value.unit != Oral && (value.unit != Pieces || value.least != 1))) {
                agreement = std::max(agreement, one);
            }
        }
    }
    return agreement;
}

const Statement& currentStatement(const Course& course) {
    const std::vector<Noted> doses = valuesOf(course, &Statement::doses);
    const auto current = std::ranges::find(doses, true, &Noted::current);
    return current != doses.end() ? *current->statement : course.last();
}

std::string describeRegimen(const ClinicalText& text, const Statement& statement, bool plain) {
    std::vector<const Quantity*> values;
    for (const Quantities kind :
         {&Statement::doses, &Statement::routes, &Statement::frequencies, &Statement::durations}) {
        for (const Quantity& value : statement.*kind) {
            const bool before = statement.status == Changed && value.tokens.end <= statement.statusTokens.start &&
                                (statement.*kind).back().tokens.start >= statement.statusTokens.start;
            if (!value.former && !value.loose && !before) {
                values.push_back(&value);
            }
        }
    }
    std::ranges::sort(values, {}, &Quantity::tokens);
    std::string words;
    for (const Quantity* value : values) {
        const bool nextStep = !words.empty() && value->number > 0;
        words.append(nextStep        ? ", "
                     : words.empty() ? ""
                                     : " ")
            .append(value->unit == Days && value->least < indefinite ? "for " : "");
        words += value->pieces != 1 && std::ranges::count(statement.doses, Pieces, &Quantity::unit) == 0
                     ? formatDecimal(value->pieces, value->pieces < 1 ? 1 : 0) + " × "
                     : "";
        words += plain ? wordsFor(text, *value) : text.quote(value->tokens);
    }
    return words;
}

} // namespace revprobe::facts
