#include "core/facts/medicines/statements.h"

#include <algorithm>

namespace revprobe::facts {
namespace {

using enum Meaning;

/// Whether a role's word stands just before these tokens, as "from" does in "from the old 20 mg".
bool isLedBy(const ClinicalText& text, Span tokens, Meaning role, int reach) {
    const Cue* cue = text.find(Topic::DoseRole, role, text.before(tokens, reach));
    if (cue == nullptr) {
        return false;
    }
    for (int at = cue->tokens.end; at < tokens.start; ++at) {
        if (text[at].isNumber() || text.is(at, {",", "to", "(", ")"}) ||
            (text.cueAt(Topic::Status, at) != nullptr && !text.is(at, {"taking", "on"}))) {
            return false;
        }
    }
    return true;
}

bool isPartOfCue(const ClinicalText& text, int token) {
    return text.isInCue(token, {Topic::Frequency, Topic::Period, Topic::Medicine});
}

/// A number without a unit is a dose only where nothing else could stand.
bool isBareDose(const ClinicalText& text, int token, const Statement& statement) {
    if (text.is(token + 1, {"/", ":", "x", "of"}) || text.is(token - 1, {"/", ":"}) || text[token].text == "one") {
        return false;
    }
    const bool unitFollows = text.cueAt(Topic::DoseUnit, token + 1) != nullptr;
    const bool afterName = token == statement.name.end ||
                           (token == statement.name.end + 1 && text.is(token - 1, {"|"})) ||
                           (token == statement.name.end + 1 && text[token - 1].isWord() &&
                            text[token - 1].text.size() <= 4 && text.isContent(token - 1));
    const bool inChange = text.has(Topic::DoseRole, Towards, {token - 1, token}) || text.is(token - 1, {"from"}) ||
                          (text.is(token - 1, {"was"}) && !statement.doses.empty());
    return !unitFollows && (afterName || text.cueAt(Topic::Frequency, token + 1) != nullptr ||
                            text.cueAt(Topic::Route, token + 1) != nullptr ||
                            (inChange && token - statement.tokens.end <= 4 && !text.isContent(token + 1)));
}

std::optional<Quantity> doseAt(const ClinicalText& text, int token, const Statement& statement) {
    const TextToken& number = text[token];
    Quantity dose{.tokens = {token, token + 1}, .least = number.least, .most = number.most, .number = number.least};
    int unitAt = token + (text.is(token + 1, {"-"}) && text[token + 1].attached ? 2 : 1);
    // Each strength of "875/125 mg" has the unit.
    if (text.is(unitAt, {"/"}) && text[unitAt + 1].isNumber() && text.cueAt(Topic::DoseUnit, unitAt + 2) != nullptr) {
        if (number.least == 1 && text.has(Topic::DoseUnit, Pieces, {unitAt + 2, unitAt + 3})) {
            dose.least = dose.most = 1 / std::max(1.0, text[unitAt + 1].least);
        }
        unitAt += 2;
    }
    const Cue* unit = text.cueAt(Topic::DoseUnit, unitAt);
    if (unit == nullptr || text[unitAt].breaks > 0) {
        // A unit that is not listed, or none in speech, leaves it open what the number counts.
        dose.loose = text.isContent(unitAt) && text[unitAt].text.ends_with('s') && !isPartOfCue(text, unitAt) &&
                     text.cueAt(Topic::Status, unitAt) == nullptr;
        dose.loose = dose.loose || (text.isSpoken(dose.tokens) && text.cueAt(Topic::Frequency, unitAt) == nullptr);
        return isBareDose(text, token, statement) ? std::optional(dose) : std::nullopt;
    }
    if (unit->meaning == NoDose || (unit->meaning == Percent && token - statement.name.end > 2)) {
        return std::nullopt;
    }
    dose.tokens.end = unit->tokens.end;
    dose.unit = unit->meaning;
    dose.least *= unit->least;
    dose.most *= unit->least;
    const int volume = dose.tokens.end + (text[dose.tokens.end + 1].isNumber() ? 2 : 1);
    if (text.is(dose.tokens.end, {"/", "per", "in"}) && text.is(volume, {"ml"})) {
        dose.perVolume = volume == dose.tokens.end + 1 ? 1 : text[volume - 1].least;
        dose.tokens.end = volume + 1;
        dose.loose = true;
    }
    return dose;
}

/// "Two 500 mg tablets", "two of 500 mg" and "2 x 500 mg"; 1 if no such number is there.
double piecesBefore(const ClinicalText& text, int token) {
    int at = token - 1;
    while (at > token - 4 && text.is(at, {"of", "x", "×", "a", "your", "the"})) {
        --at;
    }
    return text[at].isNumber() && text[token].breaks == 0 && text[at].least <= 8 && text[at].breaks == 0 &&
                   !isPartOfCue(text, at)
               ? text[at].least
               : 1;
}

void readDoses(const ClinicalText& text, Span tokens, Statement& statement) {
    std::vector<Quantity>& doses = statement.doses;
    const std::size_t first = doses.size();
    for (int at = tokens.start; at < tokens.end; ++at) {
        auto dose = text[at].isNumber() && !isPartOfCue(text, at) ? doseAt(text, at, statement) : std::nullopt;
        if (!dose) {
            continue;
        }
        const bool secondStrength = doses.size() > first && doses.back().tokens.contains(at);
        if (secondStrength && (dose->unit == Pieces || doses.back().perVolume > 0)) {
            continue;
        }
        dose->former = isLedBy(text, dose->tokens, Former, 4);
        // "Up to 30 mg" is a new dose after a name, and a limit after a dose.
        const bool raised = text.has(Topic::Status, Changed, text.before(dose->tokens, 3)) && dose->unit != Pieces &&
                            statement.frequencies.empty() &&
                            text.cuesIn(Topic::Frequency, {std::min(statement.name.end, at), at}).empty();
        dose->loose = dose->loose || (isLedBy(text, dose->tokens, Limit, 4) && !raised);
        dose->loose =
            dose->loose || secondStrength || text.is(at - 1, {"/"}) ||
            (text.is(dose->tokens.end, {"total", "max"}) &&
             text.cueAt(Topic::Frequency, dose->tokens.end + 1) == nullptr) ||
            (text.is(dose->tokens.end, {"/"}) && !text.is(dose->tokens.end + 1, {"day", "h", "hr", "hour", "24"}));
        dose->pieces = dose->unit == Pieces ? 1 : piecesBefore(text, at);
        if (doses.size() > first && (doses.back().tokens.end + 7 >= at || text.is(at - 1, {"now"}))) {
            const Span between{doses.back().tokens.end, at};
            if ((text.has(Topic::DoseRole, Towards, {std::max(between.start, at - 2), at}) || text.is(at - 1, {"|"})) &&
                !dose->loose && (dose->unit == doses.back().unit || doses.back().unit == Nothing) &&
                dose->least != doses.back().least) {
                doses.back().former = true;
            }
        }
        statement.changed =
            statement.changed ||
            (dose->unit != Pieces && at > statement.name.end && text.has(Topic::DoseRole, Towards, {at - 1, at}) &&
             text.cueAt(Topic::DoseRole, statement.name.end) == text.cueAt(Topic::DoseRole, at - 1));
        statement.tokens = joined(statement.tokens, dose->tokens);
        doses.push_back(*dose);
    }
    // "500 mg, take two tablets".
    const auto count = std::ranges::find(doses, Pieces, &Quantity::unit);
    const auto strengths =
        std::ranges::count_if(doses, [](const Quantity& each) { return each.unit != Pieces && !each.loose; });
    for (Quantity& dose : doses) {
        if (count != doses.end() && strengths == 1 && dose.unit != Pieces && dose.pieces == 1) {
            dose.pieces = count->least;
        }
    }
}

/// A stated frequency overrules weekdays, and those overrule times of day. Both count by how many are named.
void settleFrequencies(std::vector<Quantity>& frequencies) {
    std::map<Meaning, std::set<std::string_view>> named;
    for (const Quantity& frequency : frequencies) {
        if (!frequency.loose && !frequency.former) {
            named[frequency.unit].insert(frequency.plainest);
        }
    }
    const Meaning best = named.empty()             ? ADay
                         : named.contains(ADay)    ? ADay
                         : named.contains(Weekday) ? Weekday
                                                   : TimeOfDay;
    const std::vector<Quantity> all = frequencies;
    std::erase_if(frequencies, [&](const Quantity& each) {
        const bool ofOwnDose = each.unit == TimeOfDay && best == ADay && each.ofDose > 0 &&
                               std::ranges::count(all, each.ofDose, &Quantity::ofDose) == 1;
        return each.unit != ADay && each.unit != best && !each.former && !ofOwnDose;
    });
    for (Quantity& frequency : frequencies) {
        const auto count = static_cast<double>(std::max<std::size_t>(1, named[frequency.unit].size()));
        if (frequency.unit == Weekday) {
            frequency.least = frequency.most = count / 7;
        } else if (frequency.unit == TimeOfDay) {
            frequency.most = count;
            // One dose at two times of day is taken twice.
            frequency.least = frequency.ofDose > 0 && std::ranges::all_of(all,
                                                                          [&](const Quantity& each) {
                                                                              return each.ofDose == frequency.ofDose ||
                                                                                     each.ofDose == 0;
                                                                          })
                                  ? count
                                  : 1;
        }
    }
}

/// As a frequency is after "and check your weight", or a long way from the medicine.
bool isAboutSomethingElse(const ClinicalText& text, Span between) {
    for (int at = between.start; at + 2 < between.end; ++at) {
        if (text.is(at, {"and"}) && text[at + 1].isWord() && !text.is(at + 1, {"then", "take", "at", "in"})) {
            return true;
        }
    }
    return between.size() > 9;
}

void readFrequencies(const ClinicalText& text, Span tokens, Statement& statement) {
    std::vector<Quantity>& frequencies = statement.frequencies;
    for (const Cue& cue : text.cuesIn(Topic::Frequency, tokens)) {
        const bool farSecond =
            !frequencies.empty() && cue.tokens.start - statement.tokens.end > 5 && statement.name.overlaps(tokens);
        if (farSecond || isAboutSomethingElse(text, {statement.tokens.end, cue.tokens.start}) || cue.least <= 0) {
            break;
        }

        // Not "3 stools a day".
        if (cue.tokens.size() == 2 && text.is(cue.tokens.start, {"/", "a", "per"}) &&
            text.isContent(cue.tokens.start - 1) && text.cueAt(Topic::DoseUnit, cue.tokens.start - 1) == nullptr &&
            !statement.name.contains(cue.tokens.start - 1)) {
            continue;
        }
        // "Restart on Monday" is a date, but "Monday and Friday" a frequency.
        if (cue.meaning == Weekday && !text[cue.tokens.end - 1].text.ends_with('s') &&
            !text.is(cue.tokens.start, {"every", "each"}) &&
            std::ranges::count(text.cuesIn(Topic::Frequency, tokens), Weekday, &Cue::meaning) < 2) {
            continue;
        }
        Quantity frequency{cue.tokens, cue.meaning == HoursApart ? ADay : cue.meaning, cue.least, cue.most};
        if (cue.meaning == HoursApart) {
            frequency.least = 24 / cue.most;
            frequency.most = 24 / cue.least;
        }
        frequency.plainest = cue.plainest;
        const auto dose =
            std::ranges::find_if(statement.doses.rbegin(), statement.doses.rend(),
                                 [&](const Quantity& each) { return each.tokens.end <= cue.tokens.start; });
        const bool ofDose = dose != statement.doses.rend() && cue.tokens.start - dose->tokens.end <= 1;
        frequency.ofDose =
            dose != statement.doses.rend() && cue.tokens.start - dose->tokens.end <= 4 ? dose->number : 0;
        frequency.former = ofDose ? dose->former : isLedBy(text, cue.tokens, Former, 3);
        frequency.loose = ofDose ? dose->loose && !text.is(dose->tokens.start - 1, {"/"})
                                 : isLedBy(text, cue.tokens, Limit, 3) || text.is(cue.tokens.start - 1, {"doses"});
        statement.tokens = joined(statement.tokens, cue.tokens);
        frequencies.push_back(frequency);
    }
    settleFrequencies(frequencies);
}

} // namespace

void readRegimen(const ClinicalText& text, Span tokens, Statement& statement) {
    readDoses(text, tokens, statement);
    readFrequencies(text, tokens, statement);
    const auto wasOtherwise = [](const std::vector<Quantity>& values) {
        const auto former = std::ranges::count(values, true, &Quantity::former);
        return former > 0 && former < values.size();
    };
    statement.changed = statement.changed || wasOtherwise(statement.doses) || wasOtherwise(statement.frequencies);
    for (const Cue& cue : text.cuesIn(Topic::Route, tokens)) {
        if (cue.tokens.start - statement.tokens.end <= 3) {
            statement.routes.push_back({.tokens = cue.tokens, .unit = cue.meaning, .plainest = cue.plainest});
            statement.tokens = joined(statement.tokens, cue.tokens);
        }
    }
    for (const Cue& cue : text.cuesIn(Topic::Period, tokens)) {
        const bool lasts =
            text.has(Topic::PeriodRole, Lasting, joined(text.before(cue.tokens, 2), text.after(cue.tokens, 1))) ||
            cue.tokens.size() == 3 || cue.least > indefinite || cue.tokens.start == statement.tokens.end ||
            text.is(cue.tokens.end, {"then"}) || text.is(cue.tokens.end + 1, {"total"}) ||
            (text.is(cue.tokens.start - 1, {","}) && text.is(cue.tokens.end, {"."}) && !statement.frequencies.empty());
        if (lasts && cue.tokens.start - statement.tokens.end <= 7 &&
            text.cueAt(Topic::Frequency, cue.tokens.start) == nullptr) {
            statement.durations.push_back({.tokens = cue.tokens, .unit = Days, .least = cue.least, .most = cue.most});
            statement.tokens = joined(statement.tokens, cue.tokens);
        }
    }
}

} // namespace revprobe::facts
