#include "core/facts/plans.h"

#include <algorithm>

namespace revprobe::facts {
namespace {

using enum Meaning;

bool isPeriod(const ClinicalText& text, const Cue& cue) {
    return text.cueAt(Topic::Frequency, cue.tokens.end - 1) == nullptr &&
           !text.is(cue.tokens.start - 1, {"/", "every", "q"}) && !text.is(cue.tokens.end, {"/"});
}

bool isPast(const ClinicalText& text, const Cue& period) {
    const Sentence& sentence = text.sentenceOf(period.tokens.start);
    return text.has(Topic::PeriodRole, Past, joined(text.before(period.tokens, 2), text.after(period.tokens, 2))) ||
           sentence.heading == HistoryList || sentence.heading == HomeList ||
           (text.clauseOf(period.tokens).start == period.tokens.start && text.isContent(period.tokens.end) &&
            2 * period.tokens.start < text.size());
}

bool isAhead(const ClinicalText& text, Span period) {
    return text.is(period.start - 1, {"in", "within"});
}

bool isHistory(const ClinicalText& text, const Plan& plan) {
    const Span period = plan.period->tokens;
    const Span clause = text.clauseOf(period);
    if (plan.past || text.is(period.start - 1, {"after"})) {
        return true;
    }
    if (plan.visit || (isAhead(text, period) && !text.has(Topic::Plan, Done, clause))) {
        return false;
    }
    return text.has(Topic::Plan, Done, {clause.start, period.start}) ||
           text.sentenceOf(period.start).tokens.size() > 40 || text.isSpoken(period) ||
           !text.has(Topic::PeriodRole, Lasting, text.before(period, 3));
}

/// Each period of a sentence gets the words up to the comma or the "and" that parts it from the next.
std::vector<Span> partsAround(const ClinicalText& text, Span sentence, std::span<const Cue* const> periods) {
    std::vector<Span> parts(periods.size(), sentence);
    for (std::size_t next = 1; next < periods.size(); ++next) {
        const Span between{periods[next - 1]->tokens.end, periods[next]->tokens.start};
        int cut = between.start;
        while (cut < between.end && !text.is(cut, {",", "and", "then", "+", "|", "but"})) {
            ++cut;
        }
        parts[next - 1].end = parts[next].start = cut < between.end ? cut : between.start;
    }
    return parts;
}

Subject subjectWithMedicines(const ClinicalText& text, Span tokens, std::span<const MedicineName> names) {
    Subject subject = subjectOf(text, tokens);
    auto name =
        std::ranges::lower_bound(names, tokens.start, {}, [](const MedicineName& each) { return each.tokens.start; });
    for (; name != names.end() && name->tokens.start < tokens.end; ++name) {
        subject[keyOfSense(-1 - name->medicine)] = 1.5F;
    }
    return subject;
}

/// Whether the period tells when something happened.
bool isNarrated(const ClinicalText& text, Span period, const Sentence& sentence) {
    if (text.has(Topic::Plan, Done, {text.clauseOf(period).start, period.start}) ||
        text.is(period.start - 1, {"after"}) || (text.is(period.end, {"of"}) && period.start < text.size() / 2)) {
        return true;
    }
    if (isAhead(text, period)) {
        return false;
    }
    const bool sinceEvent =
        text.is(period.end, {"after", "post", "-"}) && !text.has(Topic::Plan, Planned, sentence.tokens);
    return (sinceEvent && sentence.tokens.size() > 16) ||
           (text.has(Topic::Plan, Done, sentence.tokens) && sentence.tokens.size() > 12) ||
           (sentence.spoken && !text.is(period.start - 2, {"in"}));
}

/// "For two weeks" is a length, but "booked for two weeks" is a date.
bool isLength(const ClinicalText& text, Span period) {
    const Span lead = text.before(period, 2);
    return text.has(Topic::PeriodRole, Lasting, lead) && !text.has(Topic::PeriodRole, Ahead, lead) &&
           !text.has(Topic::Plan, Planned, text.before(period, 3));
}

bool isVisit(const ClinicalText& text, const Plan& plan, const Sentence& sentence) {
    const Span period = plan.period->tokens;
    if (plan.past || plan.period->most < shortestPlan || plan.period->least > indefinite || sentence.question ||
        isLength(text, period) || isNarrated(text, period, sentence) || text.has(Topic::Plan, Pending, plan.tokens) ||
        text.has(Topic::Timing, Conditional, {sentence.tokens.start, period.start})) {
        return false;
    }
    if (sentence.heading == FollowUp || text.has(Topic::Plan, FollowUp, sentence.tokens)) {
        return true;
    }
    // Early in a note, a time is mostly the history's. And a ward's "tomorrow" is over by the time of the letter.
    const double place = static_cast<double>(period.start) / text.size();
    const bool ahead = isAhead(text, period);
    const bool late = place > 0.6 || (place > 0.4 && sentence.tokens.size() <= 8);
    const std::span<const Cue> medicines = text.cuesIn(Topic::Medicine, text.clauseOf(period));
    const bool ofMedicine = !medicines.empty() && text.cueAt(Topic::Test, medicines.back().tokens.end) == nullptr;
    if (!(ahead || late) || (plan.period->least < 2 && place <= 0.85) || ofMedicine ||
        text.has(Topic::Plan, Result, text.clauseOf(period))) {
        return false;
    }
    return text.has(Topic::Plan, Visit, sentence.tokens) ||
           (ahead && late && !sentence.spoken && !text.isContent(period.end) &&
            text.cuesIn(Topic::Status, plan.tokens).empty());
}

Plan planAround(const ClinicalText& text, const Cue& period, Span tokens, std::span<const MedicineName> names) {
    const Sentence& sentence = text.sentenceOf(period.tokens.start);
    // Speech runs on without stops, and only the words close by belong to the plan.
    if (sentence.spoken) {
        tokens = {std::max(tokens.start, period.tokens.start - 10), std::min(tokens.end, period.tokens.end + 5)};
    }
    Plan plan{.tokens = tokens, .period = &period, .past = isPast(text, period)};
    plan.visit = isVisit(text, plan, sentence);
    plan.history = isHistory(text, plan);
    plan.subject = plan.own = subjectWithMedicines(text, tokens, names);
    blend(plan.subject, subjectWithMedicines(text, sentence.tokens, names), 0.3F);
    if (sentence.tokens.start > 0 && text[sentence.tokens.start].breaks == 0) {
        blend(plan.subject, subjectWithMedicines(text, text.sentenceOf(sentence.tokens.start - 1).tokens, names),
              0.25F);
    }
    return plan;
}

/// Without a time, it must be a plain order near the end of the text.
bool ordersVisit(const ClinicalText& text, const Cue& cue, const Sentence& sentence) {
    if (cue.tokens.start <= 0.75 * text.size() || sentence.headingTokens == sentence.tokens || sentence.question ||
        (sentence.spoken && !text[cue.tokens.start].text.starts_with("refer"))) {
        return false;
    }
    return std::ranges::none_of(std::array{Done, Result, Pending},
                                [&](Meaning each) { return text.has(Topic::Plan, each, sentence.tokens); }) &&
           !text.has(Topic::Timing, Conditional, sentence.tokens) &&
           !text.has(Topic::Assertion, Denies, text.before(cue.tokens, 4)) &&
           text.cuesIn(Topic::Medicine, sentence.tokens).empty();
}

} // namespace

std::vector<Plan> plansOf(const ClinicalText& text, std::span<const MedicineName> names) {
    std::vector<Plan> plans;
    for (const Sentence& sentence : text.sentences()) {
        std::vector<const Cue*> periods;
        for (const Cue& cue : text.cuesIn(Topic::Period, sentence.tokens)) {
            if (isPeriod(text, cue)) {
                periods.push_back(&cue);
            }
        }
        const std::vector<Span> parts = partsAround(text, sentence.tokens, periods);
        for (std::size_t at = 0; at < periods.size(); ++at) {
            plans.push_back(planAround(text, *periods[at], parts[at], names));
        }
        const Cue* cue = text.find(Topic::Plan, FollowUp, sentence.tokens);
        if (periods.empty() && cue != nullptr && ordersVisit(text, *cue, sentence)) {
            const Span clause = text.clauseOf(cue->tokens);
            plans.push_back(
                {.tokens = clause, .visit = true, .own = subjectOf(text, clause), .subject = subjectOf(text, clause)});
        }
    }
    return plans;
}

} // namespace revprobe::facts
