#include "core/workflow/results.h"

#include "core/evaluation/token_labels.h"

namespace revprobe {

Outcome outcomeOf(bool label, bool flagged) {
    if (flagged) {
        return label ? Outcome::TruePositive : Outcome::FalsePositive;
    }
    return label ? Outcome::FalseNegative : Outcome::TrueNegative;
}

const char* abbreviationOf(Outcome outcome) {
    constexpr std::array abbreviations{"TP", "FP", "FN", "TN"};
    return abbreviations[static_cast<std::size_t>(outcome)];
}

DocumentResult DocumentResult::load(const Project& project, Key key) {
    return of(project, project.documents().load(key));
}

DocumentResult DocumentResult::of(const Project& project, StoredDocument version) {
    DocumentResult result{std::move(version)};
    auto scores = project.detectors().loadScores(result.document.version);
    const auto last = project.measurements().last();
    const Key measurementSet = scores ? scores->measurementSet : last ? last->key : 0;
    if (auto measurement = project.measurements().load(measurementSet, result.document.version)) {
        result.measurementSet = measurementSet;
        result.tokens = std::move(measurement->tokens);
        result.windows = measurement->windows;
        result.labels = labelTokens(result.document.content, result.tokens);
    }
    if (scores && scores->values.size() == result.tokens.size()) {
        result.scores = std::move(scores->values);
        result.fold = scores->fold;
        result.wholeWords = scores->wholeWords;
        result.types = std::move(scores->types);
    }
    return result;
}

std::optional<Outcome> DocumentResult::outcome(std::size_t token, float threshold) const {
    if (labels.empty() || scores.empty()) {
        return std::nullopt;
    }
    return outcomeOf(labels[token], flagged(token, threshold));
}

std::vector<Flag> DocumentResult::flags(float threshold) const {
    return wholeWords ? WordFlags(document.content.summary, tokens, scores, types).at(threshold)
                      : joinFlags(document.content.summary, tokens, scores, threshold);
}

int DocumentResult::strongestToken(Span span) const {
    int strongest = -1;
    for (int token = 0; token < scores.size(); ++token) {
        if (tokens[token].span.overlaps(span) && (strongest < 0 || scores[token] > scores[strongest])) {
            strongest = token;
        }
    }
    return strongest;
}

std::vector<Evidence> evidenceFor(const Project& project, const DocumentResult& result, int token) {
    const auto measurement =
        project.measurements().load(result.measurementSet.value(), result.document.version, {block::evidence});
    const FeatureTable& table = measurement.value().blocks.at(block::evidence);
    std::vector<Evidence> evidence;
    for (int place = 0; place < evidencePlaces; ++place) {
        const auto value = [&](const char* part) { return table.column(evidenceName(part, place))[token]; };
        if (const Span span{static_cast<int>(value("start")), static_cast<int>(value("end"))}; !span.empty()) {
            evidence.push_back({span, value("weight")});
        }
    }
    return evidence;
}

} // namespace revprobe
