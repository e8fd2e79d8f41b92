#include "core/facts/medicines/status_comparison.h"

#include <algorithm>
#include <ranges>

namespace revprobe::facts {

using enum Meaning;

namespace {

bool isWholeCell(const ClinicalText& text, Span words) {
    return text.is(words.start - 1, {"|"}) && (text.is(words.end, {"|"}) || words.end == text.size() ||
                                               text.sentenceOf(words.end).line != text.sentenceOf(words.start).line);
}

} // namespace

StatusComparer::StatusComparer(Comparer& comparer, const Courses& noted, const Courses& said) : comparer_(comparer) {
    for (const Course& course : noted | std::views::values) {
        for (const Statement& statement : course.statements) {
            placedCues_.insert(statement.statusTokens.end);
        }
    }
    for (const Course& course : said | std::views::values) {
        for (const Statement& statement : course.statements) {
            ++verbUses_[statement.statusTokens];
        }
    }
}

bool StatusComparer::mayBeStopped(const Course& noted) const {
    const ClinicalText& note = comparer_.note;
    const int end = std::max(noted.statements.back().name.end, noted.statements.back().statusTokens.end);
    return std::ranges::any_of(note.cuesIn(Topic::Status, {end, end + 25}), [&](const Cue& cue) {
        return (cue.meaning == Stopped || cue.meaning == Held) && !placedCues_.contains(cue.tokens.end) &&
               !note.is(cue.tokens.start - 1, {"then", "not", "if"}) && !note.is(cue.tokens.end, {"if", "for"});
    });
}

bool StatusComparer::isWronglyGoing(const Course& said, const Course& noted) const {
    if (said.state != State::Going || (!noted.isOff() && noted.state != State::NotTaken)) {
        return false;
    }
    const Statement& statement = said.last();
    const ClinicalText& note = comparer_.note;
    const Span verb = noted.last().statusTokens;
    // The note may have it resumed at a time that has come, or held for a time that is over.
    const bool heldForATime = !verb.empty() && note[verb.start].text == "held" && !noted.last().durations.empty();
    const bool toBeResumed = note.has(Topic::Status, Resumed, verb) && !note.has(Topic::Grammar, Not, verb) &&
                             &noted.last() == &noted.statements.back() &&
                             !note.has(Topic::Qualifier, Temporary, note.sentenceOf(verb.start).tokens);
    if (noted.state == State::Held && (heldForATime || (toBeResumed && statement.status == Resumed))) {
        return false;
    }
    const bool spoken = note.isSpoken(noted.last().name);
    // That it was started, or was being taken, stays true after it has been stopped.
    const bool history = statement.status != Continued && statement.status != Resumed &&
                         (spoken || !noted.fromHome || noted.changed >= 0) && noted.state != State::NotTaken &&
                         (comparer_.letter.has(Topic::Plan, Done, comparer_.letter.clauseOf(statement.words())) ||
                          (statement.started && noted.started >= 0));
    // A note of a visit tells what the patient was taking as well as what is to be stopped, in any order.
    const bool alsoStops = std::ranges::any_of(
        said.statements, [](const Statement& each) { return each.status == Held || each.status == Stopped; });
    return !history && !(spoken && (statement.habitual || alsoStops));
}

bool StatusComparer::isWronglyOff(const Course& said, const Course& noted) const {
    if (!said.isOff() || !noted.goesOn() || mayBeStopped(noted)) {
        return false;
    }
    const ClinicalText& letter = comparer_.letter;
    const Span verb = said.last().statusTokens;
    // "She has not been taking it" reports, and orders nothing.
    const bool admitted = letter.has(Topic::Grammar, Not, verb) && !letter.is(verb.start, {"do", "don't", "never"}) &&
                          !letter.is(verb.start - 1, {"should", "must", "is", "are"});
    const bool plainlyGoesOn =
        !comparer_.note.isSpoken(noted.last().name) || noted.last().status == Continued || noted.started >= 0;
    // A later mention that was not understood may be where the note stops it.
    const bool understood = &noted.last() == &noted.statements.back() || noted.statements.back().status != Nothing;
    const bool near = verb.start - said.last().tokens.end <= (comparer_.note.isSpoken(noted.last().name) ? 3 : 10);
    // The note need not tell of the end of everything that was started during the stay.
    const bool laterSwitch = noted.started >= 0 && letter.has(Topic::Status, Switched, verb);
    return !admitted && !laterSwitch && plainlyGoesOn && understood && near;
}

bool StatusComparer::compare(const Course& said, const Course& noted) {
    const bool wronglyGoing = isWronglyGoing(said, noted);
    if (!wronglyGoing && !isWronglyOff(said, noted)) {
        return false;
    }
    const ClinicalText& letter = comparer_.letter;
    const Statement& statement = said.last();
    const Span verb = statement.statusTokens;
    const Span withVerb = joined(verb, statement.name);
    const bool ownVerb = !verb.empty() && letter.cuesIn(Topic::Medicine, withVerb).size() <= 2 && withVerb.size() <= 14;
    const Span marked = ownVerb ? withVerb : statement.name;
    std::optional<std::string> suggestion;
    // Changing a verb that leads a list would change what is said of the other medicines too.
    if (ownVerb && verb.start < statement.name.start && verbUses_[verb] == 1) {
        const std::string& before = letter[marked.start - 1].text;
        const bool afterModal =
            letter[marked.start].breaks == 0 && (before == "should" || before == "must" || before == "will");
        const char* refrain = afterModal ? "not take " : "do not take ";
        suggestion =
            inCaseOf(letter[marked.start], (wronglyGoing ? refrain : "keep taking ") + letter.quote(statement.name));
        if (noted.state == State::Held && letter.endsClause(marked.end)) {
            *suggestion += " for now";
        }
    } else if (ownVerb && verb.start > statement.name.start && isWholeCell(letter, verb)) {
        const char* off = noted.state == State::Held ? "do not take for now" : "do not take";
        suggestion = letter.quote({marked.start, verb.start}) + " " +
                     inCaseOf(letter[verb.start], wronglyGoing ? off : "continue");
    }
    comparer_.conflict(Conflict::Kind::Status, Severity::High, {marked, marked, noted.last().words()}, suggestion);
    return true;
}

} // namespace revprobe::facts
