#include "core/facts/comparer.h"
#include "core/facts/reading/subjects.h"

#include <algorithm>
#include <ranges>

namespace revprobe::facts {
namespace {

using enum Meaning;

constexpr float leastLikeness = 0.55F;

/// What one clause says of a test.
struct Test {
    Meaning state = Result; ///< Or Pending, or Planned.
    Span tokens;            ///< The words that say so.
    Span named;             ///< With those that name the test.
    Subject subject;
    int sign = 0; ///< 1 for a positive result, -1 for a negative one.
};

struct Tests {
    std::vector<Test> all;
    SubjectIndex index;

    void add(Test test) {
        index.add(test.subject);
        all.push_back(std::move(test));
    }

    /// The likeliest in that state.
    SubjectIndex::Match find(const Subject& subject, Meaning state, int sign = 0) const {
        for (const SubjectIndex::Match& match : index.find(subject)) {
            if (all[match.number].state == state && (sign == 0 || all[match.number].sign == sign)) {
                return match;
            }
        }
        return {};
    }
};

bool namesTest(const ClinicalText& text, Span tokens) {
    for (int at = tokens.start; at < tokens.end; ++at) {
        const Cue* cue = text.cueAt(Topic::Plan, at);
        const Concept* named = text.conceptAt(at);
        const std::string& word = text[at].written;
        const bool abbreviated = word.size() > 1 && word[1] >= 'A' && word[1] <= 'Z';
        if (text.isContent(at) && (cue == nullptr || cue->meaning == Visit) &&
            (abbreviated || text.cueAt(Topic::Test, at) != nullptr ||
             (named != nullptr && named->type != EntityType::None))) {
            return true;
        }
    }
    return false;
}

/// These words, with the clauses before them as far as is needed to name the test: "biopsies taken, result to follow".
Span withName(const ClinicalText& text, Span tokens) {
    Span wider = tokens;
    while (!namesTest(text, wider) && wider.start > 1 && text[wider.start].breaks == 0 && wider.size() < 24) {
        wider.start = text.clauseOf({wider.start - 2, wider.start - 1}).start;
    }
    return namesTest(text, wider) ? wider
                                  : Span{std::max(wider.start, text.sentenceOf(tokens.start).tokens.start), tokens.end};
}

Subject subjectAround(const ClinicalText& text, Span named) {
    Subject subject = subjectOf(text, named);
    const Span sentence = text.sentenceOf(named.start).tokens;
    blend(subject, subjectOf(text, sentence), 0.6F);
    if (sentence.start > 0 && text[sentence.start].breaks == 0) {
        blend(subject, subjectOf(text, text.sentenceOf(sentence.start - 1).tokens), 0.3F);
    }
    return subject;
}

std::optional<Test> awaitedAt(const ClinicalText& text, const Cue& cue) {
    const Sentence& sentence = text.sentenceOf(cue.tokens.start);
    Span clause = text.clauseOf(cue.tokens);
    // Not "nothing is pending", nor "nil by mouth pending a swallow screen".
    const bool none = text.hasAny(joined(text.before(cue.tokens, 3), text.after(cue.tokens, 2)),
                                  {"none", "nil", "nothing", "while"}) &&
                      !text.is(cue.tokens.start, {"nothing"});
    const bool denied = text.hasAny({std::max(clause.start, cue.tokens.start - 3), cue.tokens.start}, {"no"});
    const bool until = text.is(cue.tokens.end - 1, {"pending", "follow"}) && cue.tokens.start > clause.start &&
                       (text.isContent(cue.tokens.end) || text.is(cue.tokens.end, {"a", "the"})) &&
                       text[cue.tokens.end].breaks == 0;
    // Nor "given atropine in the lab", which is the cath lab.
    const bool treated = text.is(cue.tokens.end - 1, {"lab"}) && text.hasAny(clause, {"got", "given", "gave"});
    if (none || denied || until || treated || sentence.headingTokens == sentence.tokens) {
        return std::nullopt;
    }
    clause.end = text.is(clause.end, {":"}) ? sentence.tokens.end : clause.end;
    Span named = withName(text, clause);
    // The words that sent it for testing belong to it: "sent for culture, not back".
    if (const Cue* sent = text.find(Topic::Plan, Planned, text.before(named, 8));
        sent != nullptr && cue.meaning == Pending) {
        named.start = text.clauseOf(sent->tokens).start;
    }
    // In speech and in a story, much is awaited or "still being" done that is no test.
    const bool narrated = text.has(Topic::Plan, Done, clause) && sentence.tokens.size() > 14;
    if ((sentence.spoken || narrated) && !namesTest(text, sentence.spoken ? named : clause)) {
        return std::nullopt;
    }
    return Test{cue.meaning, clause, named, subjectAround(text, named)};
}

Test resultAt(const ClinicalText& text, const Cue& cue) {
    const Span clause = text.clauseOf(cue.tokens);
    Span tokens{cue.tokens.start, clause.end};
    while (text.has(Topic::Grammar, Auxiliary, text.before(tokens, 1)) ||
           text.is(tokens.start - 1, {"all", "both", "also"})) {
        --tokens.start;
    }
    const Span lead = withName(text, {std::max(0, std::min(clause.start, tokens.start - 1)), tokens.start});
    Test test{Result, tokens, joined(lead, tokens)};
    test.subject = subjectAround(text, {test.named.start, std::max(tokens.start, test.named.start + 1)});
    const Span words{cue.tokens.start, std::min(cue.tokens.end + 1, clause.end)};
    test.sign = (text.has(Topic::Sign, Positive, words) ? 1 : 0) - (text.has(Topic::Sign, Negative, words) ? 1 : 0);
    return test;
}

Tests testsOf(const ClinicalText& text) {
    Tests tests;
    for (const Sentence& sentence : text.sentences()) {
        const std::size_t before = tests.all.size();
        for (const Cue& cue : text.cuesIn(Topic::Plan, sentence.tokens)) {
            const Span clause = text.clauseOf(cue.tokens);
            const bool awaited = text.has(Topic::Plan, Pending, clause);
            if (sentence.question || (sentence.spoken && clause.size() > 30) ||
                (tests.all.size() > before && tests.all.back().state == cue.meaning &&
                 tests.all.back().tokens.overlaps(cue.tokens))) {
                continue;
            }
            if (cue.meaning == Pending || (cue.meaning == Planned && !awaited &&
                                           !text.has(Topic::Plan, Result, {cue.tokens.end, sentence.tokens.end}))) {
                if (auto test = awaitedAt(text, cue)) {
                    tests.add(std::move(*test));
                }
            } else if (cue.meaning == Result && !awaited &&
                       !text.has(Topic::Timing, Conditional, {sentence.tokens.start, cue.tokens.start}) &&
                       !text.is(cue.tokens.start - 1, {"to", "for", "a", "your", "the", "of"})) {
                tests.add(resultAt(text, cue));
            }
        }
        if (tests.all.size() == before && sentence.heading == Pending && sentence.headingTokens != sentence.tokens &&
            namesTest(text, sentence.tokens) && !text.hasAny(sentence.tokens, {"none", "nil"})) {
            tests.add({Pending, sentence.tokens, sentence.tokens, subjectOf(text, sentence.tokens)});
        }
    }
    return tests;
}

class TestComparer {
public:
    explicit TestComparer(Comparer& comparer)
        : comparer_(comparer), noted_(testsOf(comparer.note)), said_(testsOf(comparer.letter)) {
        for (const Sentence& sentence : comparer.note.sentences()) {
            mentions_.add(subjectOf(comparer.note, sentence.tokens));
        }
        const ClinicalText& letter = comparer.letter;
        for (const Sentence& sentence : letter.sentences()) {
            if (letter.hasAny(sentence.tokens, {"still", "yet", "ready", "expected", "awaited", "sent"}) &&
                !letter.has(Topic::Plan, Result, sentence.tokens) &&
                !letter.has(Topic::Plan, Pending, sentence.tokens)) {
                hints_.add(subjectOf(letter, sentence.tokens));
            }
        }
    }

    void compare() {
        int unplaced = 0;
        for (const Test& test : said_.all) {
            if (test.state == Result) {
                compareResult(test);
            } else if (test.state == Pending && noted_.find(test.subject, Pending).likeness < leastLikeness) {
                ++unplaced;
            }
        }
        for (const Test& test : noted_.all | std::views::reverse) {
            // The letter may speak of a test in words that have nothing in common with the note's.
            if ((test.state == Pending || isAtTheLab(test)) && isLeftOut(test) && --unplaced < 0) {
                flagOmitted(test);
            }
        }
    }

private:
    bool isSettledLater(const Test& test) const {
        const SubjectIndex::Match result = noted_.find(subjectOf(comparer_.note, test.named), Result);
        const auto lineOf = [&](const Test& each) { return comparer_.note.sentenceOf(each.tokens.start).line; };
        return result.likeness >= 1.5F && lineOf(noted_.all[result.number]) > lineOf(test);
    }

    /// A specimen that was sent, and of which neither text says any more.
    bool isAtTheLab(const Test& test) const {
        const ClinicalText& note = comparer_.note;
        const Subject own = subjectOf(note, test.named);
        return test.state == Planned && note.hasAny(test.tokens, {"sent", "dispatched"}) &&
               !note.hasAny(test.tokens, {"in", "up", "by", "home", "not"}) && namesTest(note, test.named) &&
               !note.has(Topic::Plan, FollowUp, test.tokens) && note.cuesIn(Topic::Medicine, test.named).empty() &&
               noted_.find(own, Result).likeness < 0.9F && said_.find(test.subject, Result).likeness < 0.9F;
    }

    bool isLeftOut(const Test& test) {
        const Subject own = subjectOf(comparer_.note, test.named);
        const std::vector<SubjectIndex::Match> same = handled_.find(own);
        if (!same.empty() && same.front().likeness >= 1) {
            return false;
        }
        handled_.add(own);
        const std::vector<SubjectIndex::Match> hinted = hints_.find(own);
        if (!hinted.empty() && hinted.front().likeness >= 0.9F) {
            return false;
        }
        const SubjectIndex::Match passedOn = said_.find(test.subject, Pending);
        // One sentence may list several tests, but what is far more like another test is about that one alone.
        const bool ofAnother =
            passedOn.number >= 0 && likeness(own, said_.all[passedOn.number].subject) < 0.9F &&
            noted_.find(said_.all[passedOn.number].subject, Pending).likeness > 1.8F * passedOn.likeness;
        return (passedOn.likeness < leastLikeness || ofAnother) && !isSettledLater(test);
    }

    void compareResult(const Test& result) {
        const SubjectIndex::Match given = noted_.find(result.subject, Result);
        for (const Meaning state : {Pending, Planned}) {
            const SubjectIndex::Match awaited = noted_.find(result.subject, state);
            // The note may give a result in words that are not known for one.
            const bool toldOtherwise = state == Planned && mentions_.find(result.subject).size() > 1 &&
                                       mentions_.find(result.subject)[1].likeness >= 0.8F * awaited.likeness;
            if (toldOtherwise || awaited.likeness < (state == Pending ? leastLikeness : 1) ||
                awaited.likeness <= given.likeness * (state == Pending ? 1 : 1.5F)) {
                continue;
            }
            const Test& test = noted_.all[awaited.number];
            if (said_.find(test.subject, Pending).likeness < awaited.likeness && !isSettledLater(test) &&
                isAboutTest(result)) {
                flagResult(result, test);
                handled_.add(subjectOf(comparer_.note, test.named));
                return;
            }
        }
        const SubjectIndex::Match opposite =
            result.sign != 0 ? noted_.find(result.subject, Result, -result.sign) : SubjectIndex::Match();
        if (opposite.likeness >= 1 &&
            noted_.find(result.subject, Result, result.sign).likeness < std::min(1.0F, opposite.likeness / 1.5F) &&
            result.named.size() <= 12 && noted_.all[opposite.number].named.size() <= 8 &&
            likeness(subjectOf(comparer_.letter, result.named),
                     subjectOf(comparer_.note, noted_.all[opposite.number].named)) >= 1) {
            comparer_.conflict(
                Conflict::Kind::Denial, Severity::Medium,
                {comparer_.letter.trimmed(result.tokens), result.named, noted_.all[opposite.number].named});
        } else if (given.likeness < 0.9F && isAboutTest(result) && !isMentioned(result)) {
            unfounded_.push_back(&result);
        }
    }

    /// Whether a sentence of the note that awaits nothing speaks of this test.
    bool isMentioned(const Test& result) const {
        const std::vector<SubjectIndex::Match> matches = mentions_.find(result.subject);
        return std::ranges::any_of(matches, [&](const SubjectIndex::Match& match) {
            return match.likeness >= 1.5F &&
                   !comparer_.note.has(Topic::Plan, Pending, comparer_.note.sentences()[match.number].tokens);
        });
    }

    /// "The biopsy was clear", and not "your chest is clear".
    bool isAboutTest(const Test& result) const {
        const ClinicalText& letter = comparer_.letter;
        const Span lead{letter.sentenceOf(result.named.start).tokens.start, result.tokens.start};
        return letter.has(Topic::Test, TestWord, lead) ||
               letter.is(result.tokens.start, {"showed", "shows", "confirmed", "grew", "came", "revealed", "turned"}) ||
               result.sign != 0;
    }

    void flagResult(const Test& result, const Test& awaited) {
        const bool plural = comparer_.letter.is(result.tokens.start, {"were", "are", "have"});
        const std::string words = awaited.state == Pending ? "still pending" : "still to be reported";
        comparer_.conflict(Conflict::Kind::Result, Severity::High,
                           {comparer_.letter.trimmed(result.tokens), result.named, awaited.named},
                           (plural ? "are " : "is ") + words);
    }

    void flagOmitted(const Test& test) {
        // With one result that the note lacks, and a pending test that the letter lacks, the one is likely the other.
        if (test.state == Pending && unfounded_.size() == 1 && !comparer_.note.isSpoken(test.tokens) &&
            namesTest(comparer_.note, test.named) &&
            !comparer_.letter.hasAny(unfounded_.front()->named,
                                     {"ultrasound", "scan", "ray", "mri", "ct", "tracing"})) {
            flagResult(*unfounded_.front(), test);
        }
        const Span named = comparer_.note.trimmed(test.named);
        comparer_.omission(Omission::Kind::Pending, Severity::Medium, named,
                           "Still to come: " + comparer_.note.quote(named) + ".");
    }

    Comparer& comparer_;
    Tests noted_, said_;
    SubjectIndex mentions_, handled_;
    SubjectIndex hints_; ///< The letter's sentences that look ahead to a result, in words that no list has.
    std::vector<const Test*> unfounded_;
};

} // namespace

void comparePendingResults(Comparer& comparer) {
    TestComparer(comparer).compare();
}

} // namespace revprobe::facts
