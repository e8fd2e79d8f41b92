#pragma once

#include "core/review/document_reviews.h"

namespace revprobe {

/// The one corrected text of a summary, which is the same for everyone.
struct ApprovedText {
    /// With the corrections of all who signed off, and the words as imported where those conflict. Until somebody has
    /// signed off, it is a draft, made in the same way of the open reviews.
    std::string text;
    ReviewStatus status = ReviewStatus::New;
    /// Places where somebody has confirmed an error, or corrections conflict, and the words still stand. A confirmed
    /// omission without a line counts too.
    int errorsLeft = 0;
    /// A return stands until someone who has seen it finds the letter fit. A letter with errors left is never fit.
    LetterOutcome outcome = LetterOutcome::None;

    static ApprovedText of(const DocumentReviews& reviews);

    bool isDraft() const { return status < ReviewStatus::Disputed; }
};

} // namespace revprobe
