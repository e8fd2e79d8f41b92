#pragma once

#include "core/review/review.h"
#include "core/text/edits.h"

/// A reviewer's own wording of a whole summary, which becomes a version of it.
namespace revprobe {

/// A version with a review's corrections and added lines, as its reviewer would edit it.
std::string draftOf(std::string_view summary, const Review& review);

/// The edits that lead from a version to a rewriting of its draft.
std::vector<Edit> editsTo(std::string_view summary, const Review& review, std::string_view rewritten);

/// Those on words that the edits leave alone, at their new places.
std::vector<Finding> findingsAfter(std::vector<Finding> findings, std::span<const Edit> edits);

} // namespace revprobe
