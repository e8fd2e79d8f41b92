#pragma once

#include "core/document/error_types.h"
#include "core/evaluation/scored_pair.h"
#include "core/review/document_reviews.h"

namespace revprobe {

/// After the numbers of `errorTypes` come these two. Projects store the numbers.
inline constexpr int omissionKind = errorTypes.size();
inline constexpr int unnamedKind = omissionKind + 1;
/// In place of a Severity, for an imported label and a finding of an earlier release.
inline constexpr int ungraded = -1;

int kindOf(std::string_view errorType);
Naming namingOfKind(int kind);

/// So many errors of one kind and severity in a letter.
struct ErrorCount {
    int kind = unnamedKind;
    int severity = ungraded;
    float count = 1;
};

using ErrorCounts = std::vector<ErrorCount>;

/// The pair's risk, shared out among its findings at all thresholds.
ErrorCounts expectedErrors(const ScoredPair& pair);

/// What the reviews of a letter come to, in counts.
struct ReviewTally {
    /// In the letter as it was imported. Unset until it is signed off, and while reviewers differ.
    std::optional<ErrorCounts> confirmed;
    int unsure = 0;
    LetterOutcome outcome = LetterOutcome::None;
    bool countersigned = false;

    /// An imported label counts too, unless the reviews decided on its words.
    static ReviewTally of(const DocumentReviews& reviews, std::vector<Label> imported);
};

} // namespace revprobe
