#pragma once

#include "core/document/check_status.h"
#include "core/evaluation/metrics.h"
#include "core/evaluation/word_flags.h"
#include "core/facts/comparison.h"

namespace revprobe {

enum class Outcome { TruePositive, FalsePositive, FalseNegative, TrueNegative };

Outcome outcomeOf(bool label, bool flagged);
/// "TP", "FP", "FN" or "TN".
const char* abbreviationOf(Outcome outcome);

/// A pair with whatever is known of its summary's tokens. Checking gives one, and metrics take a list of them.
struct ScoredPair {
    StoredDocument document;
    std::vector<Token> tokens; ///< Empty if not probed.
    std::vector<float> scores; ///< Empty if not scored.
    std::vector<float> types;  ///< As in TokenScores.
    int windows = 0;           ///< More than 1 if the source was too long to be read at once.

    Comparison comparison; ///< Empty if the alerts prevent checking, and in what is made for metrics alone.

    std::vector<bool> labels; ///< For each token. Empty if the pair has none.
    std::vector<Span> unsure; ///< What reviewers left open or dispute: neither an error nor clean.
    bool reviewed = false;    ///< Whether a signed-off review went into the labels.

    std::optional<int> fold; ///< Set if the scores are from a model that held the pair out.
    int group = 0;           ///< The pairs of a group are resampled together.
    float threshold = 0.5;   ///< The one that it is tested at.

    bool checked() const { return !scores.empty(); }
    CheckStatus checkStatus() const { return {checked(), windows, document.alerts, document.content.importNotes}; }
    bool flagged(std::size_t token, float at) const { return checked() && scores[token] >= at; }
    /// Unset if the pair has no labels, or reviewers were unsure of the token.
    std::optional<bool> labelOf(std::size_t token) const;
    /// Unset unless the token has both a score and a label.
    std::optional<Outcome> outcome(std::size_t token, float at) const;
    /// What a reviewer is shown: the conflicts, and the detector's flags on words whose facts were not compared. The
    /// conflicts do not wait for the detector.
    std::vector<Flag> flags(float at) const;
    /// The detector's own, which are what its metrics count.
    std::vector<Flag> detectorFlags(float at) const;
    /// Counts `flags` and the omissions together. Empty unless it is checked.
    FlagCurve findingCurve() const;
    /// The one with the highest score among those that overlap a span of the summary; -1 if none does.
    int strongestToken(Span span) const;
    /// With only the tokens that have a label, as metrics take it.
    ScoredPair withoutUnsure() const;
};

using ScoredPairs = std::vector<ScoredPair>;

/// Every token's score and label. The pairs have no unsure tokens.
std::vector<Scored> pooledScores(std::span<const ScoredPair> pairs);
/// Of their tokens, each pair at its own threshold.
Metrics tokenMetrics(std::span<const ScoredPair> pairs);
/// Fills in how many pairs the metrics are of, and where their labels came from.
Metrics withLabelsOf(std::span<const ScoredPair> pairs, Metrics metrics);

/// The rows with these numbers, of values that come `width` to a row.
template <typename Values>
Values pickRows(const Values& values, std::span<const int> rows, std::size_t width = 1) {
    Values picked;
    for (const int row : rows) {
        const auto first = values.begin() + static_cast<std::ptrdiff_t>(row * width);
        picked.insert(picked.end(), first, first + static_cast<std::ptrdiff_t>(width));
    }
    return picked;
}

} // namespace revprobe
