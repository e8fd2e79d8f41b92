#include "core/facts/medicines/statements.h"

#include <algorithm>

namespace revprobe::facts {
namespace {

using enum Meaning;

/// These say little beside another: "stop taking your home aspirin".
bool isWeak(Meaning status) {
    return status == Taken || status == TakenBefore || status == Given;
}

class StatusReader {
public:
    StatusReader(const ClinicalText& text, const Sentence& sentence, std::span<Statement> statements)
        : text_(text), sentence_(sentence), statements_(statements) {}

    void read() {
        for (const Cue& cue : text_.cuesIn(Topic::Status, sentence_.tokens)) {
            if (text_.cueAt(Topic::Medicine, cue.tokens.start) != nullptr || isPartOfRegimen(cue) ||
                (sentence_.heading == DischargeList && cue.tokens.overlaps(sentence_.headingTokens))) {
                continue;
            }
            const auto next = std::ranges::find_if(
                statements_, [&](const Statement& each) { return each.name.start >= cue.tokens.start; });
            const auto index = static_cast<int>(next - statements_.begin());
            if (next != statements_.end() && leadsTo(cue, *next)) {
                applyAhead(cue, index);
            } else if (index > 0 && !hasOwnObject(cue) && !hasOwnSubject(cue, statements_[index - 1])) {
                applyBack(cue, index - 1);
            }
        }
        for (Statement& statement : statements_) {
            if (statement.name.overlaps(sentence_.tokens)) {
                applyHeading(statement);
            }
        }
    }

private:
    /// As "x1" is in "x 1/52", and "up to" in "up to four times a day".
    bool isPartOfRegimen(const Cue& cue) const {
        const int last = cue.tokens.end - 1;
        if (text_.cueAt(Topic::Period, last) != nullptr ||
            (text_[last].isNumber() && text_.cueAt(Topic::Frequency, last) != nullptr)) {
            return true;
        }
        if (text_.is(last, {"up", "drop", "lower", "higher"}) && cue.tokens.size() == 1) {
            return text_.cuesIn(Topic::Medicine, text_.after(cue.tokens, 2)).empty() &&
                   !text_.has(Topic::Grammar, Pronoun, text_.before(cue.tokens, 2));
        }
        return cue.meaning == Changed && text_[last].isNumber() &&
               std::ranges::any_of(statements_, [&](const Statement& each) {
                   return std::ranges::any_of(
                       each.doses, [&](const Quantity& dose) { return dose.loose && dose.tokens.contains(last); });
               });
    }

    /// "The skin is beginning to thin" is about no medicine.
    bool hasOwnSubject(const Cue& cue, const Statement& statement) const {
        const std::string& word = text_[cue.tokens.start].text;
        if (cue.meaning == Started && (word.ends_with("ing") || text_.is(cue.tokens.start - 1, {"which"}))) {
            return true;
        }
        // "No more since" is said of seizures.
        if (word == "no" && cue.meaning == Stopped && !statement.name.overlaps(sentence_.tokens) &&
            !text_.is(cue.tokens.end, {"of"})) {
            return true;
        }
        int at = cue.tokens.start - 1;
        while (at >= sentence_.tokens.start &&
               (text_.has(Topic::Grammar, Auxiliary, {at, at + 1}) || text_[at].text.ends_with("ly") ||
                text_.is(at, {"not", "now", "also", "to", "all", "both", "told", "advised", "asked"}))) {
            --at;
        }
        const bool ownSentence = statement.name.overlaps(sentence_.tokens);
        return at >= sentence_.speech && text_.isContent(at) && !text_.has(Topic::Grammar, Pronoun, {at, at + 1}) &&
               text_.cueAt(Topic::Status, at) == nullptr && (!ownSentence || at > statement.tokens.end + 2) &&
               (!ownSentence || statement.status != Nothing || text_.clauseOf(cue.tokens).start > statement.tokens.end);
    }

    bool isPassive(const Cue& cue) const {
        return text_.has(Topic::Grammar, Auxiliary, text_.before(cue.tokens, 2)) &&
               (text_[cue.tokens.start].text.ends_with("ed") || cue.meaning == Held) &&
               !text_.is(cue.tokens.start - 1, {"have", "has", "had", "also"});
    }

    /// Whether the medicine is the cue's object, with at most a few words between them.
    bool leadsTo(const Cue& cue, const Statement& next) const {
        const Span between{cue.tokens.end, std::max(cue.tokens.end, std::min(next.tokens.start, next.name.start))};
        if (cue.meaning == Avoided && text_.is(cue.tokens.start, {"no"})) {
            return between.empty() || (between.size() == 1 && text_.is(between.start, {"other"}));
        }
        if (text_.is(cue.tokens.start, {"off", "home"}) && between.size() > 1) {
            return false;
        }
        const bool follows = std::ranges::any_of(statements_, [&](const Statement& each) {
            return each.name.start < cue.tokens.start &&
                   (each.name.overlaps(sentence_.tokens) || text_[cue.tokens.end - 1].text.ends_with('d'));
        });
        int content = 0;
        for (int at = between.start; at < between.end; ++at) {
            const Cue* other = text_.cueAt(Topic::Status, at);
            const bool separates =
                text_.is(at, {",",       ")",  "|",   "and", "but",   "so",    "then", "&",     "+",     "while",
                              "because", "as", "for", "due", "given", "since", "when", "until", "after", "if"});
            const bool links = text_.is(at - 1, {"such"}) || (cue.meaning == Switched && text_.is(at, {"for"}));
            if ((separates && !links && (follows || !text_.is(at, {",", "and", "for"}))) ||
                (follows && text_.is(at, {"-", "("})) ||
                (other != nullptr && !isWeak(other->meaning) && !text_.is(at, {"new"}))) {
                return false;
            }
            content += text_.isContent(at) ? 1 : 0;
        }
        return content <= (follows || cue.meaning == Changed ? 2 : 4) && between.size() <= 9;
    }

    /// "Stop smoking" and "started physiotherapy" are about no medicine.
    bool hasOwnObject(const Cue& cue) const {
        if (cue.meaning == Avoided && !isPassive(cue)) {
            return true;
        }
        int at = cue.tokens.end;
        const bool determined = text_.is(at, {"your", "the", "a", "an", "his", "her", "all", "other", "any"});
        at += determined ? 1 : 0;
        if (at >= sentence_.tokens.end || text_.has(Topic::Grammar, Pronoun, {at, at + 1}) || isPassive(cue)) {
            return false;
        }
        const bool known = text_.isInCue(
            at, {Topic::Status, Topic::Timing, Topic::Frequency, Topic::Route, Topic::Period, Topic::DoseUnit});
        const bool afterName = std::ranges::any_of(statements_, [&](const Statement& each) {
            return each.name.end == cue.tokens.start || (each.tokens.end == cue.tokens.start && !determined);
        });
        const bool time = (text_[at + 1].isNumber() && text_[at].text.size() <= 4) ||
                          text_.is(at, {"today", "yesterday", "tonight", "tomorrow", "last"});
        return !known && !afterName && !time && text_[at].isWord() && !text_[at].text.ends_with("ly") &&
               (determined || text_.isContent(at));
    }

    Span clauseAround(const Cue& cue) const {
        Span clause = text_.clauseOf(cue.tokens);
        for (const Cue& other : text_.cuesIn(Topic::Status, clause)) {
            if (other.tokens.start > cue.tokens.start && !isWeak(other.meaning)) {
                clause.end = std::min(clause.end, other.tokens.start);
            }
        }
        return clause;
    }

    /// What the cue comes to with the "not", "if" and "until" around it. Nothing if it has not come about.
    Meaning resolve(const Cue& cue) const {
        Span lead = text_.before(cue.tokens, 4);
        lead.start = std::max(lead.start, text_.clauseOf(cue.tokens).start);
        const Cue* denial = text_.find(Topic::Grammar, Not, lead);
        const bool negated =
            (denial != nullptr && text_.cuesIn(Topic::Status, {denial->tokens.start, lead.end}).empty() &&
             text_.cuesIn(Topic::Medicine, {denial->tokens.start, lead.end}).empty()) ||
            (text_.is(cue.tokens.start - 1, {"or"}) && text_.has(Topic::Grammar, Not, text_.before(cue.tokens, 6)));
        const Span clause = clauseAround(cue);
        const Span rest{cue.tokens.end, clause.end};
        const bool later =
            text_.has(Topic::Timing, Later, rest) || text_.has(Topic::Timing, Later, {clause.start, cue.tokens.start});
        const bool past =
            (text_[cue.tokens.end - 1].text.ends_with("ed") && !text_.is(cue.tokens.start - 1, {"be"})) ||
            (text_.is(cue.tokens.start, {"back"}) && !text_.is(cue.tokens.start - 1, {"go", "be", "get"}));
        switch (cue.meaning) {
        case Taken:
        case Continued:
        case Started:
            if (negated && text_.has(Topic::DoseRole, Limit, rest)) {
                return Nothing;
            }
            if (negated) {
                return cue.meaning == Started ? NotStarted : Stopped;
            }
            return cue.meaning;
        case Resumed:
            if (negated) {
                return later ? Held : Stopped;
            }
            return !past && (later || isConditional(cue)) ? Held : Resumed;
        case Stopped:
            if (negated || (!past && !text_.is(cue.tokens.start, {"no", "not"}) && endsCourse(cue, rest))) {
                return Nothing;
            }
            return Stopped;
        case Changed:
        case Switched:
            return negated ? Continued : cue.meaning;
        case Held:
            // "Then hold" ends a taper, and "hold for a pulse below 50" is a precaution.
            if (negated || text_.is(cue.tokens.start - 1, {"then"}) ||
                (text_.is(cue.tokens.end, {"for"}) && !past && !text_.cuesIn(Topic::Sign, rest).empty())) {
                return Nothing;
            }
            return Held;
        case Avoided:
            if (negated) {
                return Nothing;
            }
            return text_.has(Topic::Qualifier, Temporary, joined(rest, text_.after(cue.tokens, 3))) ? Held : Avoided;
        case Given:
            return negated ? NotStarted : Given;
        default:
            return negated ? Nothing : cue.meaning;
        }
    }

    /// "Then stop" and "stop after a week" leave it going for now, but "stop until the review" does not.
    bool endsCourse(const Cue& cue, Span rest) const {
        const Cue* later = text_.find(Topic::Timing, Later, rest);
        const bool bare = text_.cuesIn(Topic::Medicine, text_.after(cue.tokens, 3)).empty();
        return text_.is(cue.tokens.start - 1, {"until", "before"}) ||
               (bare && (text_.is(cue.tokens.start - 1, {"then"}) || text_.is(cue.tokens.start - 2, {"then"}) ||
                         text_.is(cue.tokens.start - 3, {"then"}))) ||
               (later != nullptr && !text_.is(later->tokens.start, {"until", "till", "til", "then"}));
    }

    bool isConditional(const Cue& cue) const {
        const Span clause = clauseAround(cue);
        const bool opensWithIf = text_.is(sentence_.tokens.start, {"if"});
        const Cue* condition = text_.find(Topic::Timing, Conditional, clause);
        return sentence_.question || opensWithIf ||
               (condition != nullptr && (condition->tokens.start < cue.tokens.start ||
                                         (cue.meaning != Taken && cue.meaning != Started && cue.meaning != Continued &&
                                          text_.is(condition->tokens.start, {"if"}))));
    }

    /// In speech, only a plain word close to the name or to an "it" takes a medicine away.
    bool isLooseTalk(const Statement& statement, Meaning status, const Cue& cue) const {
        if (!sentence_.spoken || (status != Stopped && status != Held && status != NotStarted && status != Avoided)) {
            return false;
        }
        const bool plain =
            (cue.meaning == Stopped || cue.meaning == Held) && !text_.is(cue.tokens.start, {"off", "stay"});
        const bool near = std::abs(cue.tokens.start - statement.name.start) <= 5 ||
                          (text_.has(Topic::Grammar, Pronoun, text_.after(cue.tokens, 1)) &&
                           cue.tokens.start - statement.tokens.end <= 30);
        return !plain || !near || text_.has(Topic::Grammar, Not, text_.before(cue.tokens, 4));
    }

    void set(Statement& statement, Meaning status, const Cue& cue) const {
        if (isConditional(cue) && (status != Held || cue.meaning != Resumed)) {
            statement.conditional = statement.status == Nothing;
            return;
        }
        const bool overrules = !isWeak(status) || statement.status == Nothing ||
                               (isWeak(statement.status) && status != Taken && cue.tokens.start > statement.name.start);
        // "Stop the old tablets" after a new dose, and "to complete the course", leave the medicine going.
        const bool endsNothing =
            status == Finished &&
            (statement.status == Started || statement.status == Continued || statement.status == Taken) &&
            !text_[cue.tokens.start].text.ends_with("ed");
        const bool aside =
            (status == Continued || status == NotStarted || (status == Changed && cue.meaning == Switched)) &&
            (statement.status == Stopped || statement.status == Held) && cue.tokens.start > statement.name.start;
        if (status == Nothing || !overrules || endsNothing || aside || isLooseTalk(statement, status, cue)) {
            return;
        }
        statement.started = statement.started || status == Started;
        statement.changed = statement.changed || status == Changed;
        statement.status = status;
        statement.habitual =
            statement.habitual ||
            (status == Taken && text_.is(cue.tokens.start, {"takes", "taking", "uses", "using", "is", "are"}));
        statement.conditional = false;
        statement.statusTokens = cue.tokens;
        if (const Cue* denial = text_.find(Topic::Grammar, Not, text_.before(cue.tokens, 3))) {
            statement.statusTokens.start = denial->tokens.start - (text_.is(denial->tokens.start - 1, {"do"}) ? 1 : 0);
        }
    }

    /// Whether two medicines are items of one list, with no verb between them.
    bool areListed(const Statement& first, const Statement& second) const {
        const Span between{first.name.end, second.name.start};
        int words = 0;
        bool linked = false;
        for (int at = std::max(first.tokens.end, between.start); at < std::min(second.tokens.start, between.end);
             ++at) {
            words += text_[at].isWord() ? 1 : 0;
            linked = linked || text_.is(at, {",", "and", "or", "+", "&", "/", "plus"});
        }
        return linked && words <= 9 && first.name.overlaps(sentence_.tokens) &&
               !text_.has(Topic::Assertion, NewClause, {second.name.start - 3, second.name.start - 1}) &&
               !text_.is(second.name.start - 1, {"since", "because", "as"}) &&
               std::ranges::all_of(text_.cuesIn(Topic::Status, between),
                                   [](const Cue& cue) { return cue.meaning == TakenBefore; });
    }

    /// What is said in brackets holds only there.
    bool leavesBrackets(const Cue& cue, const Statement& statement) const {
        int depth = 0;
        for (int at = cue.tokens.end; at < statement.name.start && depth >= 0; ++at) {
            depth += (text_.is(at, {"("}) ? 1 : 0) - (text_.is(at, {")"}) ? 1 : 0);
        }
        return depth < 0;
    }

    void applyAhead(const Cue& cue, int index) {
        const bool dropped = text_.is(cue.tokens.start, {"drop"}) && statements_[index].doses.empty() &&
                             statements_[index].frequencies.empty();
        const Meaning status = dropped ? Stopped : resolve(cue);
        if (status == Switched) {
            applySwitch(cue, index);
            return;
        }
        if (status == InsteadOf && index > 0 && isWeakOrNone(statements_[index - 1])) {
            set(statements_[index - 1], Started, cue);
        }
        do {
            set(statements_[index], status == InsteadOf ? Stopped : status, cue);
            ++index;
        } while (index < statements_.size() && areListed(statements_[index - 1], statements_[index]) &&
                 !leavesBrackets(cue, statements_[index]));
    }

    /// "Switched A to B", "A was switched to B", or "switched to B".
    void applySwitch(const Cue& cue, int index) {
        const auto isTarget = [&](int at, int from) {
            const int start = std::min(statements_[at].tokens.start, statements_[at].name.start);
            return text_.hasAny({std::max(from, start - 5), start}, {"to", "for", "by", "with", ">", "→"});
        };
        if (!isTarget(index, cue.tokens.start)) {
            if (index + 1 == statements_.size() || !isTarget(index + 1, statements_[index].name.end)) {
                set(statements_[index], Changed, cue);
                return;
            }
            ++index;
        }
        const bool same = index > 0 && statements_[index - 1].medicine == statements_[index].medicine;
        if (index > 0 && !same && !text_.is(cue.tokens.start - 1, {"will"}) &&
            statements_[index - 1].status != Stopped && statements_[index - 1].name.overlaps(sentence_.tokens)) {
            const Meaning before = statements_[index - 1].status;
            set(statements_[index - 1], before == Given || before == Started ? Finished : Stopped, cue);
        }
        set(statements_[index], same ? Changed : Started, cue);
    }

    void applyBack(const Cue& cue, int index) {
        Meaning status = resolve(cue);
        // What is resumed is what was held, whatever was named in between.
        if (const auto held = std::ranges::find(statements_, Held, &Statement::status) - statements_.begin();
            status == Resumed && statements_[index].status != Held && held < index) {
            index = static_cast<int>(held);
        }
        // "But don't drive while taking it" stops nothing.
        const bool negatedAside =
            cue.meaning == Taken && status == Stopped && text_[cue.tokens.start].text.ends_with("ing");
        if (status == InsteadOf || negatedAside ||
            (isWeak(status) && cue.tokens.start - statements_[index].tokens.end > 6)) {
            return;
        }
        if (status == Switched || status == Changed) {
            // "Increased pain" and "changed the dressing" are no change of dose.
            const bool near = cue.tokens.start - statements_[index].name.end <= 4 ||
                              cue.tokens.start <= statements_[index].tokens.end + 2;
            status = near && !text_.is(cue.tokens.start - 1, {"then"}) ? Changed : Nothing;
        }
        set(statements_[index], status, cue);
        const bool plural = text_.is(cue.tokens.start - 1, {"were", "are", "both", "all"}) ||
                            text_.is(cue.tokens.start - 2, {"were", "are", "have"});
        for (;
             index > 0 && isWeakOrNone(statements_[index - 1]) && areListed(statements_[index - 1], statements_[index]);
             --index) {
            const bool bare = statements_[index - 1].doses.empty() && statements_[index].doses.empty();
            if (!plural && !bare && status != Continued) {
                break;
            }
            set(statements_[index - 1], status, cue);
        }
    }

    static bool isWeakOrNone(const Statement& statement) {
        return statement.status == Nothing || statement.status == Taken || statement.status == TakenBefore;
    }

    void applyHeading(Statement& statement) const {
        const Meaning heading = sentence_.heading;
        const bool applies = std::ranges::count(std::array{Started, Continued, Resumed, Changed, Held, Stopped, Avoided,
                                                           HomeList, DischargeList, PlanList, HospitalList},
                                                heading) > 0;
        if (applies && isWeakOrNone(statement) && !statement.conditional) {
            statement.status = heading;
            statement.started = heading == Started;
            statement.changed = statement.changed || heading == Changed;
        }
        if (statement.changed && isWeakOrNone(statement)) {
            statement.status = Changed;
        }
        if (statement.status == Nothing) {
            statement.conditional = statement.conditional || sentence_.question ||
                                    text_.has(Topic::Timing, Conditional, text_.before(statement.name, 6));
        }
    }

    const ClinicalText& text_;
    const Sentence& sentence_;
    std::span<Statement> statements_;
};

} // namespace

void readStatuses(const ClinicalText& text, const Sentence& sentence, std::span<Statement> statements) {
    StatusReader(text, sentence, statements).read();
}

} // namespace revprobe::facts
