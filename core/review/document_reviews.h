#pragma once

#include "core/review/review.h"
#include "core/text/edits.h"

namespace revprobe {

/// Where a document stands for one reviewer.
enum class Standing { New, InProgress, SignedOff, SignedOffByOthers, Disputed, Settled };
inline constexpr std::array standingNames{Naming{"new", "New"},
                                          Naming{"in-progress", "In progress"},
                                          Naming{"signed-off", "Signed off"},
                                          Naming{"signed-off-by-others", "Others signed"},
                                          Naming{"disputed", "To settle"},
                                          Naming{"settled", "Settled"}};

inline const Naming& namingOf(Standing standing) {
    return standingNames[static_cast<std::size_t>(standing)];
}

inline bool isDone(Standing standing) {
    return standing == Standing::SignedOff || standing == Standing::SignedOffByOthers || standing == Standing::Settled;
}

/// From the statuses of the reviews of its current version, if there is nothing to settle.
Standing standingOf(ReviewStatus own, bool othersSignedOff);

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

    /// A new one if there is none.
    Review reviewOf(std::int64_t version, const std::string& reviewer) const;
    /// The newest version on which they have a review.
    std::optional<std::int64_t> lastReviewedBy(const std::string& reviewer) const;

    /// The current version, unless a merge set aside their own.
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
    bool disputed() const;
    /// The findings on the original that count as its labels; unset unless it is signed off. What is disputed is Open.
    std::optional<std::vector<Finding>> conclusion() const;

    Standing standing(const std::string& reviewer) const;

private:
    Review toldOfOriginal(Review review, std::int64_t version) const;

    std::vector<ReviewedVersion> versions_;
};

} // namespace revprobe
