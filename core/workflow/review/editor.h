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
};

/// Takes a step back, as further lines of the history. Returns the step that takes that back again.
ReviewStep revert(const Project& project, const ReviewStep& step, ReviewAction action = ReviewAction::Undo);

/// A document as one reviewer has it before them. Each change is saved before it returns, and leaves it stale.
class ReviewEditor {
public:
    /// Without `version`, the one that they are to work on. Any other is read-only.
    ReviewEditor(const Project& project, Key document, const std::string& reviewer, std::optional<Key> version = {});

    const DocumentResult& result() const { return result_; }
    const DocumentReviews& reviews() const { return reviews_; }
    const Review& review() const { return review_; }
    const std::vector<Span>& words() const { return words_; }
    bool readOnly() const { return readOnly_; }
    /// Whether they decide between other reviewers, in place of the detector's flags.
    bool settling() const { return !proposals_.empty(); }

    /// Their findings, with the flags or the other reviewers' findings that those do not cover, the gravest first.
    std::vector<Finding> items(float threshold) const;
    /// What those who signed off said of a span, and what their corrections make of it, when settling.
    std::vector<Finding> othersOn(const Anchor& place) const;
    /// What they copy or save: the approved text, or their own draft while nobody has signed off.
    ApprovedText outgoingText() const;
    /// Whether that lacks corrections of theirs, which are not signed off yet.
    bool hasUnapprovedCorrections() const;
    ApprovedText textAfterSignOff(float threshold) const;

    /// Gives the reason that is shown for a flag, which is then kept with the decision on it.
    std::function<std::string(Span flag)> reasonFor;

    /// Adds or replaces findings, which reopens a review that was signed off.
    ReviewStep record(const Project& project, ReviewAction action, std::vector<Finding> findings) const;
    ReviewStep clear(const Project& project, const Finding& finding) const;

    /// What is still open becomes unsure. `setting` names the detector and the threshold.
    ReviewStep signOff(const Project& project, float threshold, const std::string& setting) const;
    ReviewStep reopen(const Project& project) const;
    /// Makes the corrected text the current version, with the findings on words that did not change. It needs probing.
    ReviewStep addCorrectedVersion(const Project& project) const;

private:
    Review with(const Project& project, std::vector<Finding> findings) const;
    ReviewStep save(const Project& project, ReviewAction action, Review after) const;
    Review asSigned(Review review) const;

    DocumentReviews reviews_;
    DocumentResult result_;
    Review review_;
    std::vector<Span> words_;

    std::vector<Finding> proposals_;
    bool readOnly_ = false;
};

/// For the documents that anyone has reviewed.
std::map<Key, ReviewStatus> statusesFor(const Project& project, const std::string& reviewer);

} // namespace revprobe
