#include "core/facts/medicines/details.h"

#include <algorithm>
#include <ranges>

namespace revprobe::facts {
namespace {

using enum Meaning;

/// A statement's words, and those after them up to the next medicine or the end of the sentence.
Span reachOf(const ClinicalText& text, const Statement& statement) {
    Span reach = joined(text.before(statement.words(), 2), statement.words());
    const Span rest = text.after(reach, 16);
    const std::span<const Cue> next = text.cuesIn(Topic::Medicine, rest);
    reach.end = next.empty() ? rest.end : std::max(reach.end, text.clauseOf(next.front().tokens).start - 1);
    reach.start =
        text.cuesIn(Topic::Medicine, text.before(statement.words(), 6)).empty() ? reach.start : statement.words().start;
    return reach;
}

std::vector<const Quantity*> stepsOf(const Statement& statement) {
    std::vector<const Quantity*> steps;
    for (const Quantity& dose : statement.doses) {
        if (!dose.former && !dose.loose && dose.unit != Pieces && dose.unit != Percent) {
            steps.push_back(&dose);
        }
    }
    return steps;
}

bool isInSteps(const ClinicalText& text, const std::vector<const Quantity*>& steps) {
    return steps.size() > 1 &&
           text.hasAny({steps.front()->tokens.end, steps.back()->tokens.start}, {"then", "thereafter", "followed"});
}

class DetailComparer {
public:
    DetailComparer(Comparer& comparer, const Course& said, const Course& noted)
        : comparer_(comparer), said_(said), noted_(noted) {}

    Agreement compare() {
        if (said_.isOff() && noted_.isOff()) {
            return compareStops();
        }
        const Statement& said = currentStatement(said_);
        const Statement& noted = currentStatement(noted_);
        return std::max({compareTimesOfDoses(said, noted), compareSteps(said, noted), compareNeed(said, noted),
                         compareForms(said), findUnreadNumbers()});
    }

private:
    /// The last place where the course has the qualifier; null if there is none.
    static const Cue* find(const ClinicalText& text, const Course& course, Meaning qualifier) {
        for (const Statement& statement : course.statements | std::views::reverse | std::views::take(mostStatements)) {
            if (const Cue* cue = text.find(Topic::Qualifier, qualifier, reachOf(text, statement))) {
                return cue;
            }
        }
        return nullptr;
    }

    Agreement differs(Conflict::Kind kind, Span marked, const Statement& said, Span noted,
                      std::optional<std::string> suggestion = {}) {
        comparer_.conflict(kind, Severity::High, {marked, said.name, noted}, std::move(suggestion));
        return Agreement::Differs;
    }

    Agreement compareStops() {
        const Cue* forGood = find(comparer_.letter, said_, Permanent);
        if (noted_.state == State::Held && forGood != nullptr && find(comparer_.note, noted_, Permanent) == nullptr) {
            return differs(Conflict::Kind::Status, forGood->tokens, said_.last(), noted_.last().words(), "for now");
        }
        const bool saidForNow = said_.state == State::Held || find(comparer_.letter, said_, Temporary) != nullptr;
        const bool notedForNow = noted_.state == State::Held || find(comparer_.note, noted_, Temporary) != nullptr;
        return saidForNow == notedForNow ? Agreement::Agrees : Agreement::Unread;
    }

    /// "24 units in the morning and 12 in the evening".
    Agreement compareTimesOfDoses(const Statement& said, const Statement& noted) {
        Agreement agreement = Agreement::Agrees;
        const std::vector<const Quantity*> steps = stepsOf(said);
        for (const Quantity& time : said.frequencies) {
            const auto same = std::ranges::find(noted.frequencies, time.plainest, &Quantity::plainest);
            const auto dose = std::ranges::find(steps, time.ofDose, &Quantity::number);
            if (time.unit == ADay || same == noted.frequencies.end() || dose == steps.end() ||
                same->ofDose == time.ofDose ||
                std::ranges::count(noted.frequencies, time.plainest, &Quantity::plainest) > 1 ||
                stepsOf(noted).size() < 2) {
                continue;
            }
            const auto meant = std::ranges::find(noted.doses, same->ofDose, &Quantity::number);
            if (meant != noted.doses.end() && meant->least != (*dose)->least) {
                agreement = differs(Conflict::Kind::Dose, (*dose)->tokens, said, joined(meant->tokens, same->tokens),
                                    comparer_.note.quote(meant->tokens));
            }
        }
        return agreement;
    }

    Agreement compareSteps(const Statement& said, const Statement& noted) {
        const std::vector<const Quantity*> steps = stepsOf(said);
        const std::vector<const Quantity*> meant = stepsOf(noted);
        if (steps.empty() || meant.size() < 2) {
            return Agreement::Agrees;
        }
        const auto isSaid = [&](const Quantity* dose) {
            return std::ranges::any_of(said_.statements, [&](const Statement& each) {
                return std::ranges::any_of(each.doses, [&](const Quantity& own) {
                    return own.number == dose->number || own.least == dose->least;
                });
            });
        };
        if (isInSteps(comparer_.note, meant)) {
            if (isInSteps(comparer_.letter, steps) && steps.front()->least == meant.back()->least &&
                steps.back()->least == meant.front()->least && steps.front()->least != steps.back()->least) {
                return differs(Conflict::Kind::Dose, joined(steps.front()->tokens, steps.back()->tokens), said,
                               noted.tokens);
            }
            if (isSaid(meant.front()) && !isSaid(meant.back()) && steps.size() == 1 && said.durations.empty()) {
                comparer_.omission(Omission::Kind::Changed, Severity::High, noted.tokens,
                                   "Changed: " + comparer_.names[noted.medicine].name + " " +
                                       describeRegimen(comparer_.note, noted, true) + ".");
                return Agreement::Differs;
            }
        }
        return std::ranges::all_of(meant, isSaid) ? Agreement::Agrees : Agreement::Unread;
    }

    Agreement compareNeed(const Statement& said, const Statement& noted) {
        const Cue* saidNeed = find(comparer_.letter, said_, AsNeeded);
        const Cue* notedNeed = find(comparer_.note, noted_, AsNeeded);
        if (const Cue* regularly = find(comparer_.letter, said_, Regular);
            regularly != nullptr && notedNeed != nullptr && saidNeed == nullptr) {
            return differs(Conflict::Kind::Frequency, regularly->tokens, said, joined(noted.name, notedNeed->tokens),
                           "as needed");
        }
        if (saidNeed != nullptr && comparer_.letter.is(saidNeed->tokens.end - 1, {"needed", "required", "prn"}) &&
            notedNeed == nullptr && !noted.frequencies.empty() && !comparer_.note.isSpoken(noted.name) &&
            ((noted_.last().status == Continued && said.frequencies.size() == 1) ||
             (said.frequencies.empty() && noted.frequencies.back().unit == ADay && !noted.frequencies.back().loose &&
              noted.frequencies.back().least <= 2))) {
            return differs(Conflict::Kind::Frequency, saidNeed->tokens, said, noted.words(), "");
        }
        const bool choice =
            find(comparer_.letter, said_, Either) != nullptr && find(comparer_.note, noted_, Either) == nullptr;
        return (saidNeed == nullptr) != (notedNeed == nullptr) || choice ? Agreement::Unread : Agreement::Agrees;
    }

    /// Slow against immediate release, and one salt against another.
    Agreement compareForms(const Statement& said) {
        Agreement agreement = Agreement::Agrees;
        for (const Meaning kind : {Release, Salt}) {
            const Cue* form = comparer_.letter.find(Topic::Qualifier, kind, said.tokens);
            const Cue* meant = find(comparer_.note, noted_, kind);
            if (form == nullptr || std::ranges::any_of(noted_.statements, [&](const Statement& each) {
                    return std::ranges::count(comparer_.note.cuesIn(Topic::Qualifier, reachOf(comparer_.note, each)),
                                              form->plainest, &Cue::plainest) > 0;
                })) {
                continue;
            }
            if (meant != nullptr) {
                return differs(Conflict::Kind::Medicine, form->tokens, said,
                               joined(currentStatement(noted_).name, meant->tokens), std::string(meant->plainest));
            }
            agreement = Agreement::Unread;
        }
        return agreement;
    }

    /// A number beside the medicine that was read as nothing may be a dose or a limit.
    Agreement findUnreadNumbers() const {
        const ClinicalText& letter = comparer_.letter;
        std::set<double> known;
        for (const Statement& statement : noted_.statements) {
            const Span reach = reachOf(comparer_.note, statement);
            for (int at = reach.start; at < reach.end; ++at) {
                known.insert(comparer_.note[at].least);
            }
        }
        for (const Statement& statement : said_.statements) {
            const int end = reachOf(letter, statement).end;
            for (int at = statement.name.end; at < end; ++at) {
                const auto holds = [&](const Quantity& value) {
                    return value.tokens.contains(at) || value.pieces != 1;
                };
                if (letter[at].isNumber() && !known.contains(letter[at].least) &&
                    std::ranges::none_of(statement.doses, holds) &&
                    std::ranges::none_of(statement.frequencies, holds) &&
                    std::ranges::none_of(statement.durations, holds)) {
                    return Agreement::Unread;
                }
            }
        }
        return Agreement::Agrees;
    }

    Comparer& comparer_;
    const Course& said_;
    const Course& noted_;
};

} // namespace

Agreement compareDetails(Comparer& comparer, const Course& said, const Course& noted) {
    return DetailComparer(comparer, said, noted).compare();
}

} // namespace revprobe::facts
