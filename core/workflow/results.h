#pragma once

#include "core/evaluation/scored_pair.h"
#include "core/store/project.h"

namespace revprobe {

/// What a project has of one version of a document. The labels are those that `LabelledDocument` gives that version.
struct DocumentResult : ScoredPair {
    std::optional<Key> measurementSet; ///< That of the scores, else the last; unset if it lacks the document.

    /// Its current version.
    static DocumentResult load(const Project& project, Key key);
    /// The version that holds its labels, which is the one that metrics take. Its facts are not compared.
    static DocumentResult loadLabelled(const Project& project, Key key);
    static DocumentResult of(const Project& project, StoredDocument version);
};

/// For each token, where it attends most, the strongest first. Empty if the document is not probed.
std::vector<std::vector<AttentionLink>> attentionOf(const Project& project, const DocumentResult& result);

} // namespace revprobe
