#include "core/review/approved_text.h"

#include "core/review/added_lines.h"
#include "core/review/corrections.h"

#include <algorithm>

namespace revprobe {
namespace {

/// What the others come to stays, unless the settler has replaced those words or found them right.
CombinedCorrections settledCorrections(const DocumentReviews& reviews, const Review& settlement) {
    const std::vector<Replacement> own = correctionsBy(reviews, settlement.reviewer);
    CombinedCorrections settled{own};
    const CombinedCorrections others = combineCorrections(reviews, reviews.signedOpinions(settlement.reviewer));
    const auto stands = [&](Span span) { return overlapping(own, span).empty() && !findsRight(settlement, span); };
    std::ranges::copy_if(others.agreed, std::back_inserter(settled.agreed), stands, &Replacement::span);
    std::ranges::copy_if(others.conflicts, std::back_inserter(settled.conflicts), stands);
    std::ranges::sort(settled.agreed, {}, &Replacement::span);
    return settled;
}

/// The errors that one reviewer has confirmed, and that `made` does not mend.
std::vector<Span> errorsLeftBy(const DocumentReviews& reviews, const Review& opinion,
                               std::span<const Replacement> made) {
    const std::int64_t version = reviews.versionFor(opinion.reviewer);
    const Review review = reviews.reviewOf(version, opinion.reviewer);
    // An error that was edited away can be typed in again, and then only a new decision on it clears it.
    const auto isDecidedAgain = [&](const Finding& finding) {
        return !finding.correction && std::ranges::any_of(review.findings, [&](const Finding& later) {
            return later.verdict == Verdict::Dismissed && review.find(finding.id) == nullptr &&
                   reviews.toOriginal(later.span, version).overlaps(finding.span);
        });
    };
    std::vector<Span> errors;
    for (const Finding& finding : opinion.findings) {
        if (finding.verdict == Verdict::Confirmed && overlapping(made, finding.span).empty() &&
            !isDecidedAgain(finding)) {
            errors.push_back(finding.span);
        }
    }
    // These may be in words that an earlier correction brought, which only another wording mends.
    const std::string& original = reviews.versions().front().summary;
    const std::vector<Edit> edits = withCorrections(reviews.at(version).summary, review).edits;
    const std::vector<Replacement> own = correctionsBy(reviews, opinion.reviewer);
    for (const Finding& finding : review.findings) {
        if (finding.verdict != Verdict::Confirmed || isEdited(finding.span, edits)) {
            continue;
        }
        const Span span = reviews.toOriginal(finding.span, version);
        if (std::ranges::all_of(overlapping(made, span), [&](const Replacement& each) {
                return each.text == wordsAfter(original, own, each.span);
            })) {
            errors.push_back(span);
        }
    }
    return errors;
}

LetterOutcome outcomeOf(std::vector<Review> deciding) {
    std::ranges::stable_sort(deciding, {}, &Review::time);
    LetterOutcome outcome = LetterOutcome::None;
    for (const Review& review : deciding) {
        if (review.signedOff() && review.outcome != LetterOutcome::None &&
            (outcome != LetterOutcome::Returned || review.followed)) {
            outcome = review.outcome;
        }
    }
    return outcome;
}

ApprovedText textWith(const DocumentReviews& reviews, const CombinedCorrections& corrections,
                      std::span<const Review> deciding, std::span<const Review> heard) {
    std::vector<Span> errors = corrections.conflicts;
    for (const Review& opinion : heard) {
        std::ranges::copy(errorsLeftBy(reviews, opinion, corrections.agreed), std::back_inserter(errors));
    }
    const AddedLines added = AddedLines::of(deciding, heard);
    ApprovedText approved{added.appendedTo(withReplacements(reviews.versions().front().summary, corrections.agreed)),
                          reviews.status(), static_cast<int>(joinOverlapping(std::move(errors)).size()) + added.missing,
                          outcomeOf({deciding.begin(), deciding.end()})};
    if (approved.outcome == LetterOutcome::FitToSend && (approved.errorsLeft > 0 || !isDone(approved.status))) {
        approved.outcome = LetterOutcome::None;
    }
    return approved;
}

} // namespace

ApprovedText ApprovedText::of(const DocumentReviews& reviews) {
    const std::vector<Review> all = reviews.opinions();
    if (const auto settlement = reviews.settlement()) {
        // The settlement overrules the sign-offs, but not what somebody has found since.
        std::vector<Review> heard{*settlement};
        std::ranges::copy_if(all, std::back_inserter(heard), [](const Review& each) { return !each.signedOff(); });
        return textWith(reviews, settledCorrections(reviews, *settlement), std::span(heard).first(1), heard);
    }
    const std::vector<Review> signedOff = reviews.signedOpinions();
    const std::vector<Review>& deciding = signedOff.empty() ? all : signedOff;
    return textWith(reviews, combineCorrections(reviews, deciding), deciding, all);
}

} // namespace revprobe
