#pragma once

#include "core/evaluation/scored_pair.h"
#include "core/review/review.h"

namespace revprobe {

/// A review's findings, with the pair's flags and omissions that those do not cover. Each has a severity.
std::vector<Finding> withOpenItems(const Review& review, const ScoredPair& pair, float threshold);

/// By the rule, for a finding to which nobody has given one.
Severity severityOf(const Finding& finding, const Comparison& comparison);
/// The gravest first. Within a severity, the summary's come before the source's, in the order of their texts.
void sortBySeverity(std::vector<Finding>& findings);
/// The source's value for a conflict, or a line for an omission. Unset if there is none for exactly these words.
std::optional<std::string> suggestionFor(const Finding& finding, const Comparison& comparison);
/// Why an omission was raised.
Message reasonForOmission(const Finding& omission);

} // namespace revprobe
