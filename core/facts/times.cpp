#include "core/facts/comparer.h"
#include "core/facts/plans.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace revprobe::facts {
namespace {

using enum Meaning;

/// Four weeks are a month, to anyone who books a clinic.
bool samePeriod(const Cue& one, const Cue& other) {
    return one.least <= other.most * periodRounding && other.least <= one.most * periodRounding;
}

class TimeComparer {
public:
    explicit TimeComparer(Comparer& comparer)
        : comparer_(comparer), noted_(plansOf(comparer.note, comparer.names.inNote())),
          said_(plansOf(comparer.letter, comparer.names.inLetter())), passedOn_(noted_.size()) {
        for (std::size_t at = 0; at < noted_.size(); ++at) {
            index_.add(noted_[at].subject);
            if (noted_[at].period != nullptr) {
                byLength_.emplace(noted_[at].period->least, at);
            }
        }
    }

    void compare() {
        std::vector<const Plan*> unmatched;
        for (const Plan& plan : said_) {
            if (plan.period != nullptr && !matchSurely(plan)) {
                unmatched.push_back(&plan);
            }
        }
        std::erase_if(unmatched, [&](const Plan* plan) { return matchByPeriod(*plan); });
        for (const Plan* plan : unmatched) {
            flagOther(*plan);
        }
        flagWaived();
        flagOmitted();
    }

private:
    /// The note's plans with the same period. Those that are like it come first.
    std::vector<SubjectIndex::Match> withSamePeriod(const Plan& plan) const {
        constexpr std::size_t most = 24;
        std::vector<SubjectIndex::Match> matches;
        for (auto each = byLength_.lower_bound(plan.period->least / 3.3);
             each != byLength_.end() && matches.size() < most && each->first <= plan.period->most * periodRounding;
             ++each) {
            const Plan& other = noted_[each->second];
            if (samePeriod(*plan.period, *other.period)) {
                const float kind = (other.visit == plan.visit ? 0.1F : 0) + (passedOn_[each->second] ? 0 : 0.15F);
                matches.push_back({static_cast<int>(each->second), likeness(plan.subject, other.subject) + kind});
            }
        }
        std::ranges::stable_sort(matches, std::greater(), &SubjectIndex::Match::likeness);
        return matches;
    }

    /// The note's plan that is most like it among those with another period.
    SubjectIndex::Match rivalOf(const Plan& plan) const {
        for (const SubjectIndex::Match& match : index_.find(plan.subject)) {
            const Plan& other = noted_[match.number];
            if (other.period != nullptr && !passedOn_[match.number] && !samePeriod(*plan.period, *other.period) &&
                !other.history) {
                return match;
            }
        }
        return {};
    }

    void agree(const Plan& plan) {
        const Span period = plan.period->tokens;
        comparer_.agree(
            {period.start - (comparer_.letter.is(period.start - 1, {"for", "in", "within"}) ? 1 : 0), period.end});
    }

    /// By its period and its subject. One sentence may pass on several plans.
    bool matchSurely(const Plan& plan) {
        const std::vector<SubjectIndex::Match> same = withSamePeriod(plan);
        if (same.empty() || same.front().likeness < 0.9F) {
            return false;
        }
        for (const SubjectIndex::Match& match : same) {
            passedOn_[match.number] = passedOn_[match.number] || &match == &same.front() ||
                                      likeness(plan.own, noted_[match.number].own) >= 0.9F;
        }
        agree(plan);
        return true;
    }

    /// A letter often has other words than the note for the same visit.
    bool matchByPeriod(const Plan& plan) {
        const std::vector<SubjectIndex::Match> same = withSamePeriod(plan);
        if (same.empty()) {
            return false;
        }
        const auto free =
            std::ranges::find_if(same, [&](const SubjectIndex::Match& match) { return !passedOn_[match.number]; });
        if (rivalOf(plan).likeness >= (free != same.end() && noted_[free->number].visit == plan.visit ? 1.8F : 1)) {
            return false;
        }
        const ClinicalText& letter = comparer_.letter;
        const bool course =
            !plan.visit && letter.has(Topic::PeriodRole, Lasting, letter.before(plan.period->tokens, 2));
        if (free != same.end() && !plan.past && !(course && noted_[free->number].visit)) {
            passedOn_[free->number] = true;
            if (plan.visit && noted_[free->number].visit) {
                agree(plan);
            }
        }
        return true;
    }

    void flagOther(const Plan& plan) {
        SubjectIndex::Match rival = rivalOf(plan);
        if (rival.likeness < 0.3F && plan.visit) {
            // With nothing else to go by, the one visit that is left over is the one that was meant.
            rival = {onlyVisitLeft(), 1};
        }
        // A medicine's own times were compared with its course, so here it must be named on both sides.
        const Span sentence = comparer_.letter.sentenceOf(plan.period->tokens.start).tokens;
        const bool ofMedicine = !plan.visit && !comparer_.letter.cuesIn(Topic::Medicine, sentence).empty();
        if (rival.number < 0 || rival.likeness < (ofMedicine ? 1.5F : 0.3F) || plan.history ||
            plan.period->least > indefinite || plan.period->most < shortestPlan) {
            return;
        }
        const Plan& meant = noted_[rival.number];
        passedOn_[rival.number] = true;
        comparer_.conflict(Conflict::Kind::Time, Severity::Medium,
                           {plan.period->tokens, comparer_.letter.clauseOf(plan.period->tokens), meant.tokens},
                           plainPeriod(comparer_.note, *meant.period));
    }

    /// "The CT needs no follow-up", where the note plans one.
    void flagWaived() {
        const auto waives = [](const Cue& cue) { return cue.meaning == NoFollowUp; };
        const ClinicalText& letter = comparer_.letter;
        if (std::ranges::any_of(comparer_.note.cues(Topic::Plan), waives)) {
            return;
        }
        for (const Cue& cue : letter.cues(Topic::Plan) | std::views::filter(waives)) {
            const Span sentence = letter.sentenceOf(cue.tokens.start).tokens;
            const Subject subject = subjectOf(letter, sentence);
            std::vector<SubjectIndex::Match> matches = index_.find(subject);
            if (subject.empty() && onlyVisitLeft() >= 0) {
                matches = {{onlyVisitLeft(), 1}};
            }
            const auto meant = std::ranges::find_if(matches, [&](const SubjectIndex::Match& match) {
                return match.likeness >= 0.9F && noted_[match.number].visit && !passedOn_[match.number];
            });
            if (meant != matches.end() && !letter.has(Topic::Timing, Conditional, sentence)) {
                passedOn_[meant->number] = true;
                comparer_.conflict(Conflict::Kind::Time, Severity::Medium,
                                   {cue.tokens, sentence, noted_[meant->number].tokens});
            }
        }
    }

    int onlyVisitLeft() const {
        int found = -1;
        for (int at = 0; at < noted_.size(); ++at) {
            if (noted_[at].visit && noted_[at].period != nullptr && !passedOn_[at] && std::exchange(found, at) >= 0) {
                return -1;
            }
        }
        return found;
    }

    void flagOmitted() {
        const ClinicalText& letter = comparer_.letter;
        SubjectIndex mentions;
        SubjectIndex untimed;
        for (const Sentence& sentence : letter.sentences()) {
            if (sentence.heading == FollowUp || letter.has(Topic::Plan, FollowUp, sentence.tokens) ||
                (letter.has(Topic::Plan, Visit, sentence.tokens) && !letter.has(Topic::Plan, Done, sentence.tokens))) {
                mentions.add(subjectOf(letter, sentence.tokens));
                if (letter.cuesIn(Topic::Period, sentence.tokens).empty() &&
                    letter.has(Topic::Plan, FollowUp, sentence.tokens)) {
                    untimed.add(subjectOf(letter, sentence.tokens));
                }
            }
        }
        for (std::size_t at = noted_.size(); at-- > 0;) {
            const Plan& plan = noted_[at];
            if (!plan.visit || passedOn_[at]) {
                continue;
            }
            const Subject& own = plan.own;
            const std::vector<SubjectIndex::Match> matches = (plan.period != nullptr ? untimed : mentions).find(own);
            const float enough = plan.period != nullptr ? 1.3F : 0.4F;
            if ((matches.empty() || matches.front().likeness < enough) && (plan.period != nullptr || !own.empty())) {
                comparer_.omission(Omission::Kind::FollowUp, Severity::Medium, plan.tokens,
                                   "Follow-up: " + comparer_.note.quote(comparer_.note.trimmed(plan.tokens)) + ".");
                mentions.add(own);
                untimed.add(own);
            }
        }
    }

    Comparer& comparer_;
    std::vector<Plan> noted_, said_;
    std::vector<bool> passedOn_;
    SubjectIndex index_;
    std::multimap<double, std::size_t> byLength_;
};

} // namespace

void compareTimes(Comparer& comparer) {
    TimeComparer(comparer).compare();
}

} // namespace revprobe::facts
