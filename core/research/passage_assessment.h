#pragma once

#include "core/store/project.h"

namespace revprobe {

/// How often a sentence that a twin edited is among the passages of a labelled span.
struct PassageAssessment {
    /// Under the source that lacks the support, as a flag is. A sentence that the twin only adds cannot be found there.
    Share inOriginal;
    Share asFirst;    ///< The same for the best passage alone.
    Share firstThree; ///< The same if the source's first three sentences were always shown.
    Share inTwin;     ///< Under the edited source.
    /// The same for what the encoder reads beside the span's sentence. Empty if it read nothing.
    Share encoded;
};

/// Over the probed pairs that have twins.
PassageAssessment assessPassages(const Project& project, const Job& job = {});

} // namespace revprobe
