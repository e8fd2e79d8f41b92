#include "core/detector/example.h"

#include "core/evaluation/token_labels.h"
#include "core/evaluation/twins.h"
#include "core/evidence/evidence_source.h"

namespace revprobe {

std::vector<std::optional<std::size_t>> findTwins(const Examples& examples) {
    const Document unknown;
    std::vector<const Document*> documents;
    documents.reserve(examples.size());
    for (const Example* example : examples) {
        documents.push_back(example->document ? example->document.get() : &unknown);
    }
    return findTwins(documents);
}

Example Example::of(const Document& document, Measurement measurement, const SourceIds& sources,
                    const Lexicon& lexicon) {
    Example example;
    example.tokens = std::move(measurement.tokens);
    example.document = std::make_shared<Document>(document);
    example.labels = labelTokens(document, example.tokens);
    example.groups = TokenGroups(document.summary, example.tokens);
    example.features =
        measureEvidence(sources, {document, example.tokens, example.groups, lexicon, measurement.blocks});
    if (!measurement.hiddenStates.empty()) {
        const auto states = std::make_shared<StateTables>(std::move(measurement.hiddenStates));
        example.loadStates = [states](const std::string& name) { return states->at(name); };
    }
    return example;
}

Example Example::withTokens(const std::vector<int>& kept) const {
    Example part{.tokens = pickRows(tokens, kept),
                 .features = FeatureTable(static_cast<int>(kept.size())),
                 .labels = pickRows(labels, kept),
                 .document = document};
    for (const std::string& name : features.names()) {
        part.features.compute(name, [&, column = features.column(name)](int row) { return column[kept[row]]; });
    }
    part.groups = TokenGroups(document->summary, part.tokens);
    if (loadStates) {
        part.loadStates = [kept, load = loadStates](const std::string& name) {
            const StateTable whole = load(name);
            return StateTable{whole.columns, pickRows(whole.values, kept, whole.columns)};
        };
    }
    return part;
}

ScoredPair Example::scoredAs(TokenScores scores) const {
    return {.document = {.content = document ? *document : Document()},
            .tokens = tokens,
            .scores = std::move(scores.values),
            .types = std::move(scores.types),
            .labels = labels,
            .reviewed = reviewed,
            .group = group};
}

} // namespace revprobe
