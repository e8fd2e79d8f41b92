#pragma once

#include "core/document/document.h"
#include "core/evaluation/scored_pair.h"
#include "core/evidence/token_groups.h"

#include <functional>
#include <memory>

namespace revprobe {

class Lexicon;

/// One summary as a classifier sees it.
struct Example {
    std::vector<Token> tokens;
    FeatureTable features;    ///< Those of the evidence sources that were asked for.
    std::vector<bool> labels; ///< Empty if not annotated.
    int group = 0;
    /// Without it, training knows no twins and no error types, and measures tokens only.
    std::shared_ptr<const Document> document;
    bool fromCorpus = false; ///< From the built-in corpus.
    bool reviewed = false;   ///< Whether a signed-off review went into its labels.

    TokenGroups groups;
    /// By name. Hidden states are read when needed, since a corpus of them is larger than memory.
    std::function<StateTable(const std::string&)> loadStates;
    /// What `Probes::projectStates` gave, in place of the tables.
    std::optional<std::vector<float>> projectedStates;

    /// Measures the sources, with what the decoder gave, and labels the tokens.
    static Example of(const Document& document, Measurement measurement, const SourceIds& sources,
                      const Lexicon& lexicon);

    /// With only these tokens. Its features stay as they were measured among all.
    Example withTokens(const std::vector<int>& kept) const;
    /// With its labels, for metrics.
    ScoredPair scoredAs(TokenScores scores) const;
    int positives() const { return static_cast<int>(std::ranges::count(labels, true)); }
};

using Examples = std::vector<const Example*>;
using Columns = std::vector<std::string>;

std::vector<std::optional<std::size_t>> findTwins(const Examples& examples);

} // namespace revprobe
