#pragma once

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

/// A document as one reviewer has it before them. Each change is saved before it returns, and leaves the sheet stale.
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

    /// Their findings, with the flags or the other reviewers' findings that those do not cover, in the text's order.
    std::vector<Finding> items(float threshold) const;
    /// What those who signed off said of a span, when settling.
    std::vector<Finding> othersOn(Span span) const;
    /// With the corrections that were typed.
    EditedText correctedText() const;

    /// Adds or replaces findings, which reopens a review that was signed off.
    ReviewStep record(const Project& project, ReviewAction action, std::vector<Finding> findings) const;
    ReviewStep clear(const Project& project, const Finding& finding) const;
    ReviewStep tick(const Project& project, Span omission, bool ticked) const;
    /// What is still open becomes unsure. `detail` names the detector and the threshold.
    ReviewStep signOff(const Project& project, float threshold, const std::string& detail) const;
    ReviewStep reopen(const Project& project) const;
    /// Makes the corrected text the current version, with the findings on words that did not change. It needs probing.
    ReviewStep addCorrectedVersion(const Project& project) const;

private:
    Review with(const Project& project, std::vector<Finding> findings) const;
    ReviewStep save(const Project& project, ReviewAction action, Review after, const std::string& detail = {}) const;

    DocumentReviews reviews_;
    DocumentResult result_;
    Review review_;
    std::vector<Span> words_;
    std::optional<WordFlags> flags_;
    std::vector<Finding> proposals_;
    bool readOnly_ = false;
};

/// For the documents that anyone has reviewed.
std::map<Key, Standing> standingsOf(const Project& project, const std::string& reviewer);

} // namespace revprobe
