#include "core/evaluation/scored_pair.h"

#include "core/text/edits.h"

#include <algorithm>
#include <array>

namespace revprobe {

namespace {

WordFlags uncomparedWords(const ScoredPair& pair) {
    std::vector<Span> compared = pair.comparison.agreed;
    std::ranges::transform(pair.comparison.conflicts, std::back_inserter(compared), &Conflict::span);
    WordFlags words(pair.document.content.summary, pair.tokens, pair.scores, pair.types);
    words.leaveOut(joinOverlapping(std::move(compared)));
    return words;
}

} // namespace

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
    std::vector<Flag> all = checked() ? uncomparedWords(*this).at(at) : std::vector<Flag>();
    for (Flag& flag : all) {
        flag.severity = comparison.severityOf(flag.span, flag.type);
    }
    for (const Conflict& conflict : comparison.conflicts) {
        all.push_back({conflict.span, 1, conflict.errorType(), conflict.severity, conflict.reason.text()});
        if (conflict.evidence) {
            all.back().evidence = {*conflict.evidence};
        }
    }
    std::ranges::sort(all, {}, &Flag::span);
    return all;
}

FlagCurve ScoredPair::findingCurve() const {
    if (!checked()) {
        return {};
    }
    FlagCurve curve = uncomparedWords(*this).curve();
    if (const auto certain = static_cast<int>(comparison.conflicts.size() + comparison.omissions.size()); certain > 0) {
        curve.steps.push_back({1, certain});
    }
    curve.gravest = comparison.highestSeverity();
    return curve;
}

std::vector<Flag> ScoredPair::detectorFlags(float at) const {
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
