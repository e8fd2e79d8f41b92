#include "core/workflow/labelled.h"

#include <algorithm>

namespace revprobe {

LabelledDocument LabelledDocument::load(const Project& project, Key key) {
    const DocumentReviews reviews = project.reviews().load(key);
    LabelledDocument labelled{project.documents().loadVersion(reviews.original())};
    if (const auto findings = reviews.conclusion()) {
        labelled.reviewed = true;
        std::vector<Label>& labels = labelled.document.content.labels.emplace();
        for (const Finding& finding : *findings) {
            if (finding.unsupported()) {
                labels.push_back({finding.span, finding.type});
            } else if (finding.verdict != Verdict::Dismissed) {
                labelled.unsure.push_back(finding.span);
            }
        }
    } else if (!labelled.document.content.labels && reviews.current() != reviews.original()) {
        labelled.document = project.documents().load(key); // Labels may have been imported for the corrected text.
    }
    return labelled;
}

std::vector<int> LabelledDocument::sureTokens(std::span<const Token> tokens) const {
    std::vector<int> sure;
    for (int token = 0; token < tokens.size(); ++token) {
        const auto overlaps = [&](Span span) { return span.overlaps(tokens[token].span); };
        if (std::ranges::none_of(unsure, overlaps) ||
            std::ranges::any_of(*document.content.labels, overlaps, &Label::span)) {
            sure.push_back(token);
        }
    }
    return sure;
}

Example withTokens(const Example& example, const std::vector<int>& tokens) {
    Example part{.tokens = pickRows(example.tokens, tokens),
                 .features = FeatureTable(static_cast<int>(tokens.size())),
                 .labels = pickRows(example.labels, tokens),
                 .document = example.document};
    for (const std::string& name : example.features.names()) {
        part.features.compute(name,
                              [&, column = example.features.column(name)](int row) { return column[tokens[row]]; });
    }
    part.groups = TokenGroups(example.document->summary, part.tokens);
    if (example.loadStates) {
        part.loadStates = [tokens, load = example.loadStates](const std::string& name) {
            const StateTable whole = load(name);
            return StateTable{whole.columns, pickRows(whole.values, tokens, whole.columns)};
        };
    }
    return part;
}

} // namespace revprobe
