#pragma once

#include "core/review/document_reviews.h"
#include "core/store/database.h"

namespace revprobe {

/// One reviewer's review of one version, without its findings.
struct ReviewListing {
    Key document = 0;
    bool ofCurrentVersion = false;
    std::string reviewer;
    ReviewStatus status = ReviewStatus::New;
};

/// The history of decisions, to which lines are only ever added, and the versions that corrections made.
class ReviewStore {
public:
    explicit ReviewStore(const Database& database) : database_(database) {}

    /// For a finding, and unique among all copies of the project.
    std::string newId() const;
    /// Gives the event its id, its sequence and the time.
    void record(ReviewEvent event) const;
    /// An event of another copy, as it is. False if it is here already.
    bool adopt(const ReviewEvent& event) const;

    /// Of all its versions; each reviewer's in their order.
    std::vector<ReviewEvent> eventsOf(Key document) const;
    /// Of the summary that was imported last, and its corrections.
    DocumentReviews load(Key document) const;
    /// Of every version that was ever made.
    std::vector<ReviewedVersion> versionsOf(Key document) const;
    std::vector<ReviewListing> list() const;
    /// What a reviewer's events go by: their name, and also their account if another one used that name first.
    std::string nameFor(const std::string& name, const std::string& account) const;

    /// Makes a version with the same source and no labels.
    Key addCorrected(const std::string& summary, const Correction& correction) const;
    void setWithdrawn(Key version, bool withdrawn) const;

private:
    const Database& database_;
};

} // namespace revprobe
