#pragma once

#include "core/review/review.h"
#include "core/text/edits.h"

namespace revprobe {

/// How a version came from an earlier one.
struct Correction {
    std::int64_t corrects = 0;
    std::vector<Edit> edits;
    std::string reviewer;
    bool withdrawn = false; ///< Undone, or set aside by a merge: kept, but never the current version.
};

struct ReviewedVersion {
    std::int64_t key = 0;
    std::optional<Correction> correction;
    std::vector<Review> reviews;
    std::string summary;
    bool retired = false; ///< An update has put other texts in its place.
};

/// A summary as it was imported, its corrected versions, and every review of them.
class DocumentReviews {
public:
    /// The original first, then the others as they were made.
    explicit DocumentReviews(std::vector<ReviewedVersion> versions) : versions_(std::move(versions)) {}

    const std::vector<ReviewedVersion>& versions() const { return versions_; }
    const ReviewedVersion& at(std::int64_t version) const;
    std::int64_t original() const { return versions_.front().key; }
    std::int64_t current() const;

    /// With this review of a version in place of its reviewer's present one.
    DocumentReviews with(std::int64_t version, Review review) const;

    /// A new one if there is none.
    Review reviewOf(std::int64_t version, const std::string& reviewer) const;
    /// The newest version on which they have a review.
    std::optional<std::int64_t> lastReviewedBy(const std::string& reviewer) const;

    /// The one that they last worked on, else the current one.
    std::int64_t versionFor(const std::string& reviewer) const;

    Span toOriginal(Span span, std::int64_t version) const;
    /// Unset if all its words were corrected on the way.
    std::optional<Span> fromOriginal(Span span, std::int64_t version) const;

    /// Each reviewer's newest review, told of the original: with the findings that were corrected away since.
    std::vector<Review> opinions() const;
    /// Those that are signed off, but for a settlement and one reviewer's.
    std::vector<Review> signedOpinions(const std::string& except = {}) const;
    /// What a settlement of the present sign-offs records.
    std::string hashOfSignOffs() const;
    /// The newest one of exactly those sign-offs.
    std::optional<Review> settlement() const;
    /// The settlement, or else the sign-offs.
    std::vector<Review> decidingOpinions() const;
    /// What a countersignature of those records.
    std::string hashOfApproval() const;
    /// Those of exactly the present sign-offs. They have no findings.
    std::vector<Review> countersignatures() const;
    /// The labels of the original on whose words those have not decided. A flag that was left open is no decision.
    std::vector<Label> undecided(std::vector<Label> labels) const;
    /// What the sign-offs come to, on the original, and then the omissions. Where they differ, a finding is Open.
    std::vector<Finding> jointFindings() const;
    bool disputed() const;
    /// The findings on the original that count as its labels; unset unless it is signed off. What is disputed is Open.
    std::optional<std::vector<Finding>> conclusion() const;

    /// The same for everyone.
    ReviewStatus status() const;
    ReviewStatus statusFor(const std::string& reviewer) const;

private:
    Review toldOfOriginal(Review review, std::int64_t version) const;

    std::vector<ReviewedVersion> versions_;
};

} // namespace revprobe
