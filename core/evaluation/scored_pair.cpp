#include "core/evaluation/scored_pair.h"

#include <algorithm>
#include <array>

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

std::optional<bool> ScoredPair::labelOf(std::size_t token) const {
    if (labels.empty()) {
        return std::nullopt;
    }
    if (!labels[token] && std::ranges::any_of(unsure, [&](Span span) { return span.overlaps(tokens[token].span); })) {
        return std::nullopt;
    }
    return labels[token];
}

std::optional<Outcome> ScoredPair::outcome(std::size_t token, float at) const {
    const auto label = labelOf(token);
    return label && checked() ? std::optional(outcomeOf(*label, flagged(token, at))) : std::nullopt;
}

std::vector<Flag> ScoredPair::flags(float at) const {
    return checked() ? WordFlags(document.content.summary, tokens, scores, types).at(at) : std::vector<Flag>();
}

int ScoredPair::strongestToken(Span span) const {
    int strongest = -1;
    for (int token = 0; token < scores.size(); ++token) {
        if (tokens[token].span.overlaps(span) && (strongest < 0 || scores[token] > scores[strongest])) {
            strongest = token;
        }
    }
    return strongest;
}

ScoredPair ScoredPair::withoutUnsure() const {
    std::vector<int> sure;
    for (int token = 0; token < scores.size(); ++token) {
        if (labelOf(token)) {
            sure.push_back(token);
        }
    }
    ScoredPair pair = *this;
    pair.tokens = pickRows(tokens, sure);
    pair.scores = pickRows(scores, sure);
    pair.types = pickRows(types, sure, types.size() / std::max<std::size_t>(1, scores.size()));
    pair.labels = pickRows(labels, sure);
    pair.unsure.clear();
    return pair;
}

std::vector<Scored> pooledScores(std::span<const ScoredPair> pairs) {
    std::vector<Scored> all;
    for (const ScoredPair& pair : pairs) {
        for (std::size_t token = 0; token < pair.scores.size(); ++token) {
            all.push_back({pair.scores[token], pair.labels[token]});
        }
    }
    return all;
}

Metrics tokenMetrics(std::span<const ScoredPair> pairs) {
    Confusion confusion;
    for (const ScoredPair& pair : pairs) {
        for (std::size_t token = 0; token < pair.scores.size(); ++token) {
            confusion.add(pair.labels[token], pair.flagged(token, pair.threshold));
        }
    }
    return withLabelsOf(pairs, Metrics::of(pooledScores(pairs), confusion));
}

Metrics withLabelsOf(std::span<const ScoredPair> pairs, Metrics metrics) {
    metrics.documents = static_cast<int>(pairs.size());
    metrics.reviewed = static_cast<int>(std::ranges::count(pairs, true, &ScoredPair::reviewed));
    return metrics;
}

} // namespace revprobe
