#pragma once

#include "core/document/document.h"
#include "core/evidence/measurement.h"

namespace revprobe {

/// What a detector makes of a summary's tokens.
struct TokenScores {
    std::vector<float> values;
    /// For each token, the log-odds of each of `errorTypes`. Empty if the detector tells no types.
    std::vector<float> types;
};

/// How many flags a summary has at any threshold, in little room.
struct FlagCurve {
    /// As the threshold falls past `score`, a flag appears, or two merge.
    struct Step {
        float score = 0;
        int change = 0;
    };

    std::vector<Step> steps;
    std::optional<Severity> gravest; ///< Of the conflicts and omissions, which count at any threshold.

    int countAt(float threshold) const;
    /// The count's mean over all thresholds: about how many unsupported spans to expect, if the scores are calibrated.
    float risk() const;
};

/// A summary's flags as whole words, at any threshold. A word has its best token's score, and a flag its best word's.
class WordFlags {
public:
    WordFlags(std::string_view summary, std::span<const Token> tokens, std::span<const float> scores,
              std::span<const float> types);

    /// The words that overlap these sorted spans are never flagged.
    void leaveOut(std::span<const Span> spans);

    /// Flagged words join across spaces, hyphens and the like, but never across a sentence's end or a line break.
    std::vector<Flag> at(float threshold) const;
    FlagCurve curve() const;
    /// Among the words that overlap a span; -1 if none does.
    float highestIn(Span span) const;

private:
    struct ScoredWord {
        Span span;
        Span tokens;
        float score = 0;
        bool joinsPrevious = false;
    };

    std::string likelyType(Span tokens) const;

    std::vector<ScoredWord> words_;
    std::vector<float> scores_, types_;
};

} // namespace revprobe
