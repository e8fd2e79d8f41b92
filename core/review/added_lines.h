#pragma once

#include "core/review/review.h"

namespace revprobe {

/// What reviewers' findings of omissions add to the end of a letter.
struct AddedLines {
    std::vector<std::string> lines;
    /// Omissions that somebody has confirmed, and for which no line is added.
    int missing = 0;

    /// A line is added unless another reviewer words it otherwise, or finds that nothing is left out there.
    static AddedLines of(std::span<const Review> deciding, std::span<const Review> heard);

    /// But for those that the text has already.
    std::string appendedTo(std::string text) const;
};

bool hasLine(std::string_view text, std::string_view line);

/// What several reviews come to, as `reconcile` has it. Where their lines differ, an omission is Open.
std::vector<Finding> reconcileOmissions(std::span<const Review> reviews);

} // namespace revprobe
