#pragma once

#include "core/evidence/measurement.h"
#include "core/store/document_store.h"

namespace revprobe {

/// A labelled summary, scored by something that did not train on its source.
struct TestedPair {
    Key key = 0;
    Key version = 0;
    std::shared_ptr<const Document> document;
    int group = 0;
    int round = 0;             ///< Which of the test's trainings scored it.
    std::vector<Token> tokens; ///< Without those that reviewers were unsure of.
    std::vector<bool> labels;
    std::vector<float> scores;
    float threshold = 0.5; ///< From the training side.

    bool flagged(std::size_t token) const { return scores[token] >= threshold; }
};

using TestedPairs = std::vector<TestedPair>;

/// What a classifier or a baseline gave.
struct RunResult {
    TestedPairs pairs;
    int featureCount = 0;
    std::map<std::string, float> importances; ///< Shares of the gain, averaged over the rounds.
};

} // namespace revprobe
