#pragma once

#include "core/store/project.h"

namespace revprobe {

enum class Outcome { TruePositive, FalsePositive, FalseNegative, TrueNegative };

Outcome outcomeOf(bool label, bool flagged);
/// "TP", "FP", "FN" or "TN".
const char* abbreviationOf(Outcome outcome);

/// A document with whatever is known of its tokens.
struct DocumentResult {
    StoredDocument document;
    std::optional<Key> measurementSet; ///< That of the scores, else the last; unset if it lacks the document.
    std::vector<Token> tokens;         ///< Empty if not probed.
    int windows = 0;
    std::vector<bool> labels;  ///< Empty if not annotated.
    std::vector<float> scores; ///< Empty if not scored.
    std::optional<int> fold;   ///< Set if the scores are out-of-fold.
    bool wholeWords = false;   ///< Whether flags are whole words, as a grounded detector's are.
    std::vector<float> types;  ///< As in TokenScores.

    static DocumentResult load(const Project& project, Key key);
    static DocumentResult of(const Project& project, StoredDocument version);

    bool flagged(std::size_t token, float threshold) const { return !scores.empty() && scores[token] >= threshold; }
    /// Unset unless both scored and annotated.
    std::optional<Outcome> outcome(std::size_t token, float threshold) const;
    std::vector<Flag> flags(float threshold) const;
    /// The one with the highest score among those that overlap a span of the summary; -1 if none does.
    int strongestToken(Span span) const;
};

/// A stretch of the source, and the share of a token's attention that it got.
struct Evidence {
    Span span;
    float weight = 0;
};

/// The most attended first.
std::vector<Evidence> evidenceFor(const Project& project, const DocumentResult& result, int token);

} // namespace revprobe
