#pragma once

#include "core/review/document_reviews.h"

/// Reviewers' corrections, all told of the summary as it was imported, so that they can be compared and combined.
/// Lists of them are sorted, without overlaps.
namespace revprobe {

/// A version with the corrections that a review has typed on it.
EditedText withCorrections(std::string_view summary, const Review& review);

/// What turns the original into this reviewer's text: the version that they last worked on, with their corrections.
std::vector<Replacement> correctionsBy(const DocumentReviews& reviews, const std::string& reviewer);

struct CombinedCorrections {
    std::vector<Replacement> agreed;
    /// Words that were replaced in different ways, or replaced by one reviewer and found right by another.
    std::vector<Span> conflicts;
};

CombinedCorrections combineCorrections(const DocumentReviews& reviews, std::span<const Review> opinions);

/// Whether a review says that words in this span are no error.
bool findsRight(const Review& opinion, Span span);
std::vector<Replacement> overlapping(std::span<const Replacement> replacements, Span span);
/// Exactly those, with no regard for spaces.
std::string withReplacements(std::string_view text, std::span<const Replacement> replacements);
/// What becomes of a span, together with the rest of any replacement that reaches into it.
std::string wordsAfter(std::string_view text, std::span<const Replacement> replacements, Span span);

} // namespace revprobe
