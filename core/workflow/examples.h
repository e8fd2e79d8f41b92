#pragma once

#include "core/store/project.h"

namespace revprobe {

/// The project's last run. Throws an Error that says what to do if it has none.
Run requireRun(const Project& project);

/// The stored features with the lexicon's and the token labels; unset if the run lacks the document.
std::optional<Example> loadExample(const Project& project, const StoredDocument& document, Key run);

/// The annotated documents of a run, grouped by source.
struct LabelledSet {
    std::vector<StoredDocument> documents;
    std::vector<Example> examples;
    /// Whether the file's own `split` holds each out: "test", or in one group with such a document.
    /// All false if that would leave nothing to train on.
    std::vector<bool> inTestSplit;

    static LabelledSet load(const Project& project, Key run, const Job& job);
};

/// `asked`, else the run's, else the default.
std::string featureSetFor(const Run& run, const std::string& asked);

} // namespace revprobe
