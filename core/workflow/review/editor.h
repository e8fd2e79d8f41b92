#pragma once

#include "core/review/approved_text.h"
#include "core/workflow/results.h"

namespace revprobe {

/// What one action did to one review, kept so that it can be undone.
struct ReviewStep {
    Key document = 0;
    Key version = 0;
    Review before, after;
    /// Set if the step made the version, or took it back: whether it stands afterwards.
    std::optional<bool> versionStands;
    std::string account;
    /// What the same action did to the review of the version before.
    std::shared_ptr<const ReviewStep> earlier;
};

struct ReviewerSetting {
    std::string account; ///< The operating system's.
    /// Whether a letter that others have signed off shows their decisions, for a review to begin from.
    bool seesColleagues = false;
};

struct SignOff {
    LetterOutcome outcome = LetterOutcome::None;
    std::string message; ///< For the author.
};

/// Takes a step back, as further lines of the history. Returns the step that takes that back again.
ReviewStep revert(const Project& project, const ReviewStep& step, ReviewAction action = ReviewAction::Undo);

/// A document as one reviewer has it before them. Each change is saved before it returns, and leaves it stale.
class ReviewEditor {
public:
    /// Without `version`, the one that they are to work on. Any other is read-only.
    ReviewEditor(const Project& project, Key document, const std::string& reviewer, std::optional<Key> version = {},
                 const ReviewerSetting& setting = {});

    const DocumentResult& result() const { return result_; }
    const DocumentReviews& reviews() const { return reviews_; }
    const Review& review() const { return review_; }
    const std::vector<Span>& words() const { return words_; }
    bool readOnly() const { return readOnly_; }
    /// Whether they decide between other reviewers, in place of the detector's flags.
    bool settling() const { return !proposals_.empty(); }
    /// The sign-off whose decisions they are shown, until they make one of their own. Null if there is none.
    const Review* followed() const { return followed_ ? &*followed_ : nullptr; }
    /// Their own review if it is signed off, and else that one.
    const Review* signOffShown() const { return review_.signedOff() ? &review_ : followed(); }
    bool hasCountersigned() const;

    /// Their findings, with the flags or the other reviewers' findings that those do not cover, the gravest first.
    std::vector<Finding> items(float threshold) const;
    /// What those who signed off said of a span, and what their corrections make of it, when settling.
    std::vector<Finding> othersOn(const Anchor& place) const;
    /// What they copy or save: the approved text, or their own draft while nobody has signed off.
    ApprovedText outgoingText() const;
    /// Whether that lacks corrections of theirs, which are not signed off yet.
    bool hasUnapprovedCorrections() const;
    ApprovedText textAfterSignOff(float threshold) const;
    /// What keeps the letter from being fit to send. Empty if nothing does.
    std::vector<Message> obstaclesToSending(float threshold) const;
    /// Why they cannot countersign it. Empty if they can.
    Message obstacleToCountersigning() const;
    /// The shown version with their corrections and added lines.
    std::string draft() const;

    /// Gives the reason that is shown for a flag, which is then kept with the decision on it.
    std::function<std::string(Span flag)> reasonFor;

    /// Adds or replaces findings, which reopens a review that was signed off.
    ReviewStep record(const Project& project, ReviewAction action, std::vector<Finding> findings) const;
    ReviewStep clear(const Project& project, const Finding& finding) const;

    /// What is still open becomes unsure. `setting` names the detector and the threshold.
    ReviewStep signOff(const Project& project, float threshold, const std::string& setting,
                       const SignOff& said = {}) const;
    ReviewStep countersign(const Project& project) const;
    /// Takes back their sign-off or their countersignature.
    ReviewStep reopen(const Project& project) const;
    /// Makes a rewriting of the draft the current version, with the findings on words that did not change. It needs
    /// probing. An open finding that it changes or mends is thereby confirmed.
    ReviewStep rewrite(const Project& project, const std::string& text, float threshold) const;

private:
    const Review& shownReview() const { return followed_ ? *followed_ : review_; }
    void requireWritable() const;
    Review with(const Project& project, std::vector<Finding> findings) const;
    ReviewStep save(const Project& project, ReviewAction action, Review after) const;
    Review asSigned(Review review) const;

    DocumentReviews reviews_;
    DocumentResult result_;
    Review review_;
    std::optional<Review> followed_;
    std::string account_;
    std::vector<Span> words_;

    std::vector<Finding> proposals_;
    bool readOnly_ = false;
};

/// For the documents that anyone has reviewed.
std::map<Key, ReviewStatus> statusesFor(const Project& project, const std::string& reviewer);

} // namespace revprobe
