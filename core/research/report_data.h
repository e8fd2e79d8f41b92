#pragma once

#include "core/workflow/scorer.h"

namespace revprobe {

/// What a research report says of its documents as a whole.
struct ReportData {
    /// Over the labelled documents with honest scores. Unset without both classes.
    std::optional<Metrics> metrics;
    std::vector<Confusion> curve; ///< From the highest threshold down.

    Columns columns;
    std::vector<float> gain;
    std::vector<float> meanShap; ///< Of their sizes.
    int shapTokens = 0;
    std::vector<Explanation> highest; ///< The tokens with the highest scores, each of another word.

    /// Throws an Error if the project has no detector. No `documents` means all.
    static ReportData of(const Project& project, std::vector<Key> documents, float threshold, const Job& job = {});
};

} // namespace revprobe
