#include "core/workflow/review/editor.h"

#include "core/review/corrections.h"
#include "core/text/offsets.h"
#include "core/text/words.h"
#include "core/workflow/review/items.h"

#include <algorithm>

namespace revprobe {
namespace {

ReviewStep saveStep(const Project& project, ReviewStep step, ReviewAction action) {
    project.transaction([&] {
        for (ReviewEvent& event : eventsBetween(step.before, step.after)) {
            event.version = step.version;
            event.reviewer = step.after.reviewer;
            event.action = action;
            project.reviews().record(std::move(event));
        }
        if (step.versionStands) {
            project.reviews().setWithdrawn(step.version, !*step.versionStands);
        }
    });
    return step;
}

/// What the others' reviews come to, if this reviewer is the one to settle them.
std::vector<Finding> differencesFor(const DocumentReviews& reviews, const std::string& reviewer) {
    const auto settlement = reviews.settlement();
    const std::vector<Review> opinions = reviews.signedOpinions();
    if (opinions.size() < 2 || (settlement && settlement->reviewer != reviewer) ||
        std::ranges::count(opinions, reviewer, &Review::reviewer) > 0) {
        return {};
    }
    std::vector<Finding> joint = reviews.jointFindings();
    return std::ranges::count(joint, Verdict::Open, &Finding::verdict) > 0 ? joint : std::vector<Finding>();
}

} // namespace

ReviewStep revert(const Project& project, const ReviewStep& step, ReviewAction action) {
    ReviewStep back{step.document, step.version, step.after, step.before};
    if (step.versionStands) {
        back.versionStands = !*step.versionStands;
    }
    return saveStep(project, std::move(back), action);
}

ReviewEditor::ReviewEditor(const Project& project, Key document, const std::string& reviewer,
                           std::optional<Key> version)
    : reviews_(project.reviews().load(document)) {
    const std::vector<Finding> differences = differencesFor(reviews_, reviewer);
    const Key working = differences.empty() ? reviews_.versionFor(reviewer)
                                            : reviews_.lastReviewedBy(reviewer).value_or(reviews_.original());
    const Key shown = version.value_or(working);
    readOnly_ = shown != working;
    result_ = DocumentResult::of(project, project.documents().loadVersion(shown));
    review_ = reviews_.reviewOf(shown, reviewer);
    // Ticks are on the source, which every version shares.
    for (const ReviewedVersion& each : reviews_.versions()) {
        review_.ticked.merge(reviews_.reviewOf(each.key, reviewer).ticked);
    }
    words_ = splitWords(result_.document.content.summary);
    for (Finding difference : differences) {
        const auto span = difference.inSource ? difference.span : reviews_.fromOriginal(difference.span, shown);
        if (!span || span->size() != difference.span.size()) {
            difference.correction.reset();
        }
        difference.flagged = difference.span = span.value_or(Span());
        proposals_.push_back(std::move(difference));
    }
}

std::vector<Finding> ReviewEditor::items(float threshold) const {
    // Whoever settles is shown the others' findings in place of the detector's.
    std::vector<Finding> all = withOpenItems(review_, result_, threshold);
    if (settling()) {
        std::erase_if(all, [](const Finding& item) { return item.id.empty(); });
        const std::vector<Finding> own = all;
        for (Finding proposal : proposals_) {
            if (!proposal.span.empty() && std::ranges::none_of(own, [&](const Finding& each) {
                    return each.inSource == proposal.inSource && each.flagged.overlaps(proposal.span);
                })) {
                proposal.severity = severityOf(proposal, result_.comparison);
                all.push_back(std::move(proposal));
            }
        }
    }
    sortBySeverity(all);
    return all;
}

std::vector<Finding> ReviewEditor::othersOn(const Anchor& place) const {
    const Span original = place.source ? place.span : reviews_.toOriginal(place.span, result_.document.version);
    std::vector<Finding> said;
    for (const Review& other : settling() ? reviews_.signedOpinions(review_.reviewer) : std::vector<Review>()) {
        const std::size_t before = said.size();
        std::ranges::copy_if(place.source ? other.omissions : other.findings, std::back_inserter(said),
                             [&](const Finding& finding) { return finding.span.overlaps(original); });
        if (said.size() == before) {
            said.push_back({.reviewer = other.reviewer});
        }
        if (place.source) {
            continue;
        }
        std::for_each(said.begin() + static_cast<std::ptrdiff_t>(before), said.end(),
                      [](Finding& finding) { finding.correction.reset(); });
        if (const auto theirs = overlapping(correctionsBy(reviews_, other.reviewer), original); !theirs.empty()) {
            said.back().correction = wordsAfter(reviews_.versions().front().summary, theirs, original);
        }
    }
    return said;
}

ApprovedText ReviewEditor::outgoingText() const {
    ApprovedText approved = ApprovedText::of(reviews_);
    if (!approved.isDraft()) {
        return approved;
    }
    const Key version = reviews_.versionFor(review_.reviewer);
    Review own = reviews_.reviewOf(version, review_.reviewer);
    own.status = ReviewStatus::SignedOff;
    ApprovedText draft = ApprovedText::of(reviews_.with(version, std::move(own)));
    draft.status = approved.status;
    return draft;
}

bool ReviewEditor::hasUnapprovedCorrections() const {
    const Key version = reviews_.versionFor(review_.reviewer);
    const Review own = reviews_.reviewOf(version, review_.reviewer);
    return own.status == ReviewStatus::InProgress &&
           ApprovedText::of(reviews_.with(version, asSigned(own))).text != outgoingText().text;
}

ApprovedText ReviewEditor::textAfterSignOff(float threshold) const {
    Review after = review_;
    after.findings.clear();
    after.omissions.clear();
    for (Finding& item : items(threshold)) {
        (item.inSource ? after.omissions : after.findings).push_back(std::move(item));
    }
    return ApprovedText::of(reviews_.with(result_.document.version, asSigned(std::move(after))));
}

Review ReviewEditor::asSigned(Review review) const {
    review.status = settling() ? ReviewStatus::Settled : ReviewStatus::SignedOff;
    review.settles = settling() ? reviews_.hashOfSignOffs() : std::string();
    return review;
}

Review ReviewEditor::with(const Project& project, std::vector<Finding> findings) const {
    const int summaryLength = TextOffsets(result_.document.content.summary).size();
    const int sourceLength = TextOffsets(result_.document.content.source).size();
    Review after = review_;
    after.status = ReviewStatus::InProgress;
    for (Finding& finding : findings) {
        if (finding.span.empty() || finding.span.start < 0 ||
            finding.span.end > (finding.inSource ? sourceLength : summaryLength)) {
            throw Error("The span %1 to %2 is not within the summary.", finding.span.start, finding.span.end);
        }
        if (finding.verdict == Verdict::Dismissed || (finding.inSource && finding.correction == "")) {
            finding.correction.reset();
        }
        if (finding.correction && !finding.inSource && std::ranges::any_of(after.findings, [&](const Finding& other) {
                return other.id != finding.id && other.correction && other.span.overlaps(finding.span);
            })) {
            throw Error("These words are part of another correction. Change that one, or clear it first.");
        }
        if (finding.id.empty()) {
            finding.id = project.reviews().newId();
            if (reasonFor && finding.score > 0) {
                finding.reason = reasonFor(finding.flagged);
            }
        }
        after.put(std::move(finding));
    }
    return after;
}

ReviewStep ReviewEditor::save(const Project& project, ReviewAction action, Review after) const {
    if (readOnly_) {
        throw Error("This is an earlier version, which is kept as it was. Choose the newest one to make changes.");
    }
    if (review_.reviewer.empty()) {
        throw Error("A decision needs the reviewer's name.");
    }
    return saveStep(project, {result_.document.key, result_.document.version, review_, std::move(after)}, action);
}

ReviewStep ReviewEditor::record(const Project& project, ReviewAction action, std::vector<Finding> findings) const {
    return save(project, action, with(project, std::move(findings)));
}

ReviewStep ReviewEditor::clear(const Project& project, const Finding& finding) const {
    Review after = with(project, {});
    after.remove(finding.id);
    return save(project, ReviewAction::Clear, std::move(after));
}

ReviewStep ReviewEditor::signOff(const Project& project, float threshold, const std::string& setting) const {
    std::vector<Finding> all = items(threshold);
    for (Finding& finding : all) {
        finding.verdict = finding.verdict == Verdict::Open ? Verdict::Unsure : finding.verdict;
    }
    Review after = asSigned(with(project, std::move(all)));
    after.setting = setting;
    return save(project, ReviewAction::SignOff, std::move(after));
}

ReviewStep ReviewEditor::reopen(const Project& project) const {
    return save(project, ReviewAction::Reopen, with(project, {}));
}

ReviewStep ReviewEditor::addCorrectedVersion(const Project& project) const {
    const EditedText corrected = withCorrections(result_.document.content.summary, review_);
    if (readOnly_ || corrected.edits.empty()) {
        throw Error("There is nothing new to check. Type a correction first.");
    }
    if (splitWords(corrected.text).empty()) {
        throw Error("The corrections leave no words to check.");
    }
    ReviewStep step{result_.document.key, 0, {review_.reviewer}, {review_.reviewer, ReviewStatus::InProgress}, true};
    step.after.omissions = review_.omissions;
    for (Finding finding : review_.findings) {
        if (!isEdited(finding.span, corrected.edits)) {
            finding.span = afterEdits(finding.span, corrected.edits);
            finding.flagged = isEdited(finding.flagged, corrected.edits) ? finding.span
                                                                         : afterEdits(finding.flagged, corrected.edits);
            step.after.put(std::move(finding));
        }
    }
    project.transaction([&] {
        step.version = project.reviews().addCorrected(corrected.text,
                                                      {result_.document.version, corrected.edits, review_.reviewer});
        saveStep(project, step, ReviewAction::Check);
    });
    return step;
}

std::map<Key, ReviewStatus> statusesFor(const Project& project, const std::string& reviewer) {
    std::map<Key, std::vector<ReviewListing>> byDocument;
    std::map<Key, ReviewStatus> statuses;
    project.snapshot([&] {
        for (ReviewListing& listed : project.reviews().list()) {
            byDocument[listed.document].push_back(std::move(listed));
        }
        for (const auto& [document, listed] : byDocument) {
            // Most documents have one review, and a large project opens slowly if each is loaded.
            const ReviewListing& only = listed.front();
            if (listed.size() > 1 || !only.ofCurrentVersion) {
                statuses[document] = project.reviews().load(document).statusFor(reviewer);
            } else if (only.reviewer == reviewer) {
                statuses[document] = only.status;
            } else {
                statuses[document] = isDone(only.status) ? ReviewStatus::SignedOffByOthers : ReviewStatus::New;
            }
        }
    });
    return statuses;
}

} // namespace revprobe
