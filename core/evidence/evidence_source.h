#pragma once

#include "core/document/document.h"
#include "core/evidence/feature_group.h"
#include "core/evidence/token_groups.h"

namespace revprobe {

class Lexicon;

/// A feature, or a family of them.
struct FeatureSpec {
    FeatureGroup group;
    std::string_view name; ///< Each # stands for a number, which the meaning has as %1, %2 or %3.
    const char* meaning;   ///< In plain language, for explanations.
};

/// What a source may look at.
struct EvidenceInput {
    const Document& document;
    std::span<const Token> tokens; ///< The summary's. The table has a row for each.
    const TokenGroups& groups;     ///< The words and sentences that they make up.
    const Lexicon& lexicon;
    const Blocks& decoded; ///< What the models measured, just now or for the project.
};

/// One way of telling something about each token of a summary.
struct EvidenceSource {
    std::string_view id;
    /// Raise it when a feature's values change. Detectors record the version that they learned from.
    int version = 1;
    std::span<const FeatureSpec> features;
    /// The ids of the sources whose features the table must have before this one is measured.
    std::vector<std::string_view> needs;
    /// Adds a column for each of its features.
    void (*measure)(const EvidenceInput& input, FeatureTable& table) = nullptr;
    /// Whether a model measures it, so that a project keeps it as the block named by `id`.
    bool fromModel = false;
    /// How the name of a table of hidden states starts that tells whether its states were kept. Empty if it has none.
    std::string_view states;
};

/// Those that sources.inc lists, in its order.
const std::vector<EvidenceSource>& evidenceSources();
/// Null if there is none.
const EvidenceSource* findEvidenceSource(std::string_view id);

/// The sources that give these features, and those that they need. Throws an Error for an unknown feature.
SourceIds sourcesOf(std::span<const std::string> features);
/// Those among them that a model measures.
std::vector<std::string> modelBlocksOf(const SourceIds& sources);
/// The `states` of those that have any.
std::vector<std::string> stateTablesOf(const SourceIds& sources);

/// The features of these sources only.
FeatureTable measureEvidence(const SourceIds& sources, const EvidenceInput& input);

} // namespace revprobe
