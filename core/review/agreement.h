#pragma once

#include "core/review/review.h"

namespace revprobe {

/// What several reviews of one text come to. Overlapping findings count as one, with the span of them all. It is Open
/// unless every reviewer has a part in it and all their verdicts are the same. Dismissed findings count as none.
std::vector<Finding> reconcile(std::span<const Review> reviews,
                               std::vector<Finding> Review::* list = &Review::findings);

/// How far reviewers agree on which words are unsupported. A word that a reviewer left unsure is not rated by them.
class ReviewerAgreement {
public:
    /// Two or more reviews of one text.
    void add(std::string_view summary, std::span<const Review> reviews);

    int documents() const { return documents_; }
    std::int64_t words() const { return words_; }
    /// Pooled over every pair of reviewers. Unset if nobody found an unsupported word.
    std::optional<double> wordF1() const;
    /// Krippendorff's, for nominal values. Unset if all ratings are the same.
    std::optional<double> alpha() const;
    /// Those that two or more reviewers decided on, and those of them on which all say the same.
    int omissions() const { return omissions_; }
    int omissionsAgreed() const { return omissionsAgreed_; }

private:
    void addOmissions(std::span<const Review> reviews);

    int documents_ = 0;
    int omissions_ = 0, omissionsAgreed_ = 0;
    std::int64_t words_ = 0;
    /// Pairs of ratings of one word.
    std::int64_t bothUnsupported_ = 0, differing_ = 0;
    /// Ratings, and the coincidences between differing ones.
    std::int64_t unsupported_ = 0, supported_ = 0;
    double disagreement_ = 0;
};

} // namespace revprobe
