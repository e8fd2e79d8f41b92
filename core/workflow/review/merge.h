#pragma once

#include "core/review/agreement.h"
#include "core/store/project.h"

namespace revprobe {

struct MergeResult {
    int documents = 0; ///< Those that gained lines of history.
    int events = 0;
    int unmatched = 0; ///< Reviewed documents of the copy that this project lacks, or has with other text.
    int forked = 0;    ///< Those left out because one name has other decisions in each file.
    /// The copy's corrected versions that did not become current, as the document was reviewed here too.
    int setAside = 0;
};

/// Adds the history of another copy of the project, all or none of it. Merging twice adds nothing.
MergeResult mergeReviews(const Project& project, const std::filesystem::path& copy, const Job& job = {});

struct ReviewOverview {
    std::map<std::string, int> signedOffBy;
    int signedOff = 0; ///< Documents that count as labelled.
    int disputed = 0;
    int settled = 0;
    ReviewerAgreement agreement; ///< Over the documents that two or more have signed off. Settlements do not count.
};

ReviewOverview overviewOfReviews(const Project& project, const Job& job = {});

} // namespace revprobe
