#include "core/workflow/review/editor.h"

#include "core/base/digest.h"
#include "core/formats/collector.h"
#include "core/review/added_lines.h"
#include "core/review/corrections.h"
#include "core/review/rewriting.h"
#include "core/text/offsets.h"
#include "core/text/words.h"
#include "core/workflow/review/items.h"
#include "core/workflow/vocabularies.h"

#include <algorithm>

namespace revprobe {
namespace {

ReviewStep saveStep(const Project& project, ReviewStep step, ReviewAction action) {
    project.transaction([&] {
        if (step.earlier) {
            saveStep(project, *step.earlier, action);
        }
        std::vector<ReviewEvent> events = eventsBetween(step.before, step.after);
        // An edit is a line of its own, after the findings that it carries over, and so are its undo and redo.
        if (action != ReviewAction::Check && step.versionStands && events.back().finding) {
            events.push_back({.status = step.after.status, .followed = step.after.followed});
        }
        for (ReviewEvent& event : events) {
            event.version = step.version;
            event.reviewer = step.after.reviewer;
            event.account = step.account;
            event.action = action;
            project.reviews().record(std::move(event));
        }
        if (step.versionStands) {
            project.reviews().setWithdrawn(step.version, !*step.versionStands);
        }
        project.audit().recount(step.document);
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

ReviewStep reversed(const ReviewStep& step) {
    ReviewStep back = step;
    std::swap(back.before, back.after);
    if (step.versionStands) {
        back.versionStands = !*step.versionStands;
    }
    if (step.earlier) {
        back.earlier = std::make_shared<ReviewStep>(reversed(*step.earlier));
    }
    return back;
}

/// The newest sign-off, for a reviewer who has not begun.
std::optional<Review> signOffToFollow(const DocumentReviews& reviews, const std::string& reviewer) {
    if (reviews.lastReviewedBy(reviewer) || !isDone(reviews.status())) {
        return std::nullopt;
    }
    const std::string colleague = std::ranges::max(reviews.decidingOpinions(), {}, &Review::time).reviewer;
    Review review = reviews.reviewOf(reviews.versionFor(colleague), colleague);
    // Their copies of the findings must not be taken for the colleague's own.
    for (std::vector<Finding>* list : {&review.findings, &review.omissions}) {
        for (Finding& finding : *list) {
            finding.id = sha256(finding.id + reviewer).substr(0, finding.id.size());
        }
    }
    return review;
}

bool isRaised(const Finding& omission, const Comparison& comparison) {
    return std::ranges::any_of(comparison.omissions,
                               [&](const Omission& each) { return each.span.overlaps(omission.span); });
}

/// An omission is mended by its line, or by any words after which the facts no longer show it.
Finding omissionAfter(Finding omission, std::string_view text, const Comparison& before, const Comparison& after) {
    if (omission.verdict == Verdict::Dismissed ||
        (omission.correction && !omission.correction->empty() && hasLine(text, *omission.correction))) {
        return omission;
    }
    if (!isRaised(omission, after) && (isRaised(omission, before) || omission.correction == "")) {
        omission.verdict = Verdict::Confirmed;
        omission.correction = "";
    } else {
        omission.correction.reset();
    }
    return omission;
}

} // namespace

ReviewStep revert(const Project& project, const ReviewStep& step, ReviewAction action) {
    return saveStep(project, reversed(step), action);
}

ReviewEditor::ReviewEditor(const Project& project, Key document, const std::string& reviewer,
                           std::optional<Key> version, const ReviewerSetting& setting)
    : reviews_(project.reviews().load(document)), account_(setting.account) {
    const std::vector<Finding> differences = differencesFor(reviews_, reviewer);
    Key working = reviews_.versionFor(reviewer);
    if (!differences.empty()) {
        working = reviews_.lastReviewedBy(reviewer).value_or(reviews_.original());
    } else if (setting.seesColleagues) {
        followed_ = signOffToFollow(reviews_, reviewer);
        working = followed_ ? reviews_.versionFor(followed_->reviewer) : working;
    }
    const Key shown = version.value_or(working);
    readOnly_ = shown != working;
    if (readOnly_) {
        followed_.reset();
    }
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
    std::vector<Finding> all = withOpenItems(shownReview(), result_, threshold);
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
    after.followed = after.followed || followed_;
    after.findings.clear();
    after.omissions.clear();
    for (Finding& item : items(threshold)) {
        (item.inSource ? after.omissions : after.findings).push_back(std::move(item));
    }
    return ApprovedText::of(reviews_.with(result_.document.version, asSigned(std::move(after))));
}

std::vector<Message> ReviewEditor::obstaclesToSending(float threshold) const {
    std::vector<Message> obstacles;
    const auto undecided = std::ranges::count_if(items(threshold), [](const Finding& item) {
        return item.severity == Severity::High && (item.verdict == Verdict::Open || item.verdict == Verdict::Unsure);
    });
    if (undecided > 0) {
        obstacles.emplace_back(translatable("Findings of high severity that are open or unsure: %1."), undecided);
    }
    if (const int errors = textAfterSignOff(threshold).errorsLeft; errors > 0) {
        obstacles.emplace_back(translatable("Confirmed errors that are still in the text: %1."), errors);
    }
    return obstacles;
}

bool ReviewEditor::hasCountersigned() const {
    return std::ranges::count(reviews_.countersignatures(), review_.reviewer, &Review::reviewer) > 0;
}

Message ReviewEditor::obstacleToCountersigning() const {
    if (!followed_ || ApprovedText::of(reviews_).outcome != LetterOutcome::FitToSend) {
        return Message("Only a letter that a colleague has found fit to send can be countersigned.");
    }
    if (std::ranges::count(reviews_.decidingOpinions(), account_, &Review::account) > 0) {
        return Message("It was signed off from this account. A countersignature needs another one.");
    }
    return {};
}

std::string ReviewEditor::draft() const {
    return draftOf(result_.document.content.summary, shownReview());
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
    if (followed_) {
        after.findings = followed_->findings;
        after.omissions = followed_->omissions;
        after.followed = true;
    }
    for (Finding& finding : findings) {
        if (finding.span.empty() || finding.span.start < 0 ||
            finding.span.end > (finding.inSource ? sourceLength : summaryLength)) {
            throw Error("The span %1 to %2 is not within the summary.", finding.span.start, finding.span.end);
        }
        if (finding.verdict == Verdict::Dismissed) {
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

void ReviewEditor::requireWritable() const {
    if (readOnly_) {
        throw Error("This is an earlier version, which is kept as it was. Choose the newest one to make changes.");
    }
    if (review_.reviewer.empty()) {
        throw Error("A decision needs the reviewer's name.");
    }
}

ReviewStep ReviewEditor::save(const Project& project, ReviewAction action, Review after) const {
    requireWritable();
    return saveStep(project, {result_.document.key, result_.document.version, review_, std::move(after), {}, account_},
                    action);
}

ReviewStep ReviewEditor::record(const Project& project, ReviewAction action, std::vector<Finding> findings) const {
    return save(project, action, with(project, std::move(findings)));
}

ReviewStep ReviewEditor::clear(const Project& project, const Finding& finding) const {
    Review after = with(project, {});
    after.remove(finding.id);
    return save(project, ReviewAction::Clear, std::move(after));
}

ReviewStep ReviewEditor::signOff(const Project& project, float threshold, const std::string& setting,
                                 const SignOff& said) const {
    if (said.outcome == LetterOutcome::FitToSend) {
        if (const std::vector<Message> obstacles = obstaclesToSending(threshold); !obstacles.empty()) {
            throw Error("The letter is not fit to send. %1", obstacles.front());
        }
    }
    std::vector<Finding> all = items(threshold);
    for (Finding& finding : all) {
        finding.verdict = finding.verdict == Verdict::Open ? Verdict::Unsure : finding.verdict;
    }
    Review after = asSigned(with(project, std::move(all)));
    after.setting = setting;
    after.outcome = said.outcome;
    after.message = said.message;
    return save(project, ReviewAction::SignOff, std::move(after));
}

ReviewStep ReviewEditor::countersign(const Project& project) const {
    if (const Message obstacle = obstacleToCountersigning(); !obstacle.empty()) {
        throw Error(obstacle);
    }
    return save(project, ReviewAction::Countersign,
                {.reviewer = review_.reviewer, .settles = reviews_.hashOfApproval()});
}

ReviewStep ReviewEditor::reopen(const Project& project) const {
    return save(project, ReviewAction::Reopen, hasCountersigned() ? Review{review_.reviewer} : with(project, {}));
}

ReviewStep ReviewEditor::rewrite(const Project& project, const std::string& text, float threshold) const {
    requireWritable();
    const Document& pair = result_.document.content;
    const std::vector<Edit> edits = editsTo(pair.summary, shownReview(), text);
    if (text == pair.summary && text == draft()) {
        throw Error("There is nothing new to check. Type a correction first.");
    }
    if (splitWords(text).empty()) {
        throw Error("The corrections leave no words to check.");
    }
    if (const Message excess = excessOf({.source = pair.source, .summary = text}); !excess.empty()) {
        throw Error("The text cannot be kept: %1.", excess);
    }
    const Comparison comparison = compareFacts(pair.source, text, lexiconOf(project));
    const std::vector<Edit> corrections = withCorrections(pair.summary, shownReview()).edits;
    std::vector<Finding> edited;
    std::vector<Finding> carried;
    for (Finding& item : items(threshold)) {
        if (item.inSource) {
            if (const Finding later = omissionAfter(item, text, result_.comparison, comparison);
                !later.saysTheSame(item)) {
                carried.push_back(later);
            }
        } else if (item.verdict == Verdict::Open && isEdited(item.span, edits)) {
            item.verdict = Verdict::Confirmed;
            if (!isEdited(item.span, corrections)) {
                edited.push_back(std::move(item));
            }
        } else if (item.id.empty() && result_.comparison.conflictAt(item.span) == nullptr) {
            // Or the detector's open flags would be gone until it has read the new version.
            carried.push_back(std::move(item));
        }
    }
    ReviewStep step{
        .document = result_.document.key, .before = {review_.reviewer}, .versionStands = true, .account = account_};
    if (!edited.empty() || followed_) {
        step.earlier = std::make_shared<ReviewStep>(step.document, result_.document.version, review_,
                                                    with(project, std::move(edited)), std::nullopt, account_);
    }
    step.after = with(project, std::move(carried));
    step.after.findings = findingsAfter(std::move(step.after.findings), edits);
    if (edits.empty()) {
        // All corrections were typed over, which leaves the version as it is.
        return save(project, ReviewAction::Correct, std::move(step.after));
    }
    project.transaction([&] {
        step.version = project.reviews().addCorrected(text, {result_.document.version, edits, review_.reviewer});
        saveStep(project, step, text == draft() ? ReviewAction::Check : ReviewAction::Edit);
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
