#pragma once

#include "core/evaluation/scored_pair.h"
#include "core/evaluation/thresholds.h"

namespace revprobe {

struct Share {
    std::int64_t part = 0;
    std::int64_t whole = 0;

    void add(bool counts) {
        part += counts ? 1 : 0;
        ++whole;
    }
    /// 0 of nothing.
    double value() const { return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole); }
};

/// What a threshold gives. An error is found, and a flag is right, when the two overlap.
struct ThresholdResult {
    NamedThreshold threshold;
    Confusion tokens;
    Share errorsFound;
    Share flagsRight;
    std::map<std::string, Share> foundByType;
};

inline constexpr std::array flagBudgets{1, 3, 5};

/// How a detector does on labelled pairs that it did not train on. Twins count towards `twinAuroc` only.
struct Assessment {
    std::string name;
    Metrics tokens; ///< At the balanced threshold.
    /// Of telling a labelled span's mean score from its mean score in the twin. 0.5 if the source is ignored.
    std::optional<double> twinAuroc;
    std::vector<ThresholdResult> thresholds;
    /// Errors found at the lowest threshold that gives no more flags a summary, on average, than each of `flagBudgets`.
    std::array<Share, flagBudgets.size()> foundWithin;
    /// Among the errors of a known type that the balanced threshold finds: those whose flag names their type, and those
    /// of the commonest type.
    Share typeRight, typeCommonest;
    double meanScore = 0; ///< Near the share of labelled tokens, if the scores are calibrated for these pairs.
    /// The highest threshold that finds each error, sorted.
    std::vector<float> errorScores;

    Share foundAt(float threshold) const;

    /// Null if there is none of that name.
    const ThresholdResult* at(std::string_view threshold) const;
};

Assessment assess(std::span<const ScoredPair> pairs, std::span<const NamedThreshold> thresholds);

std::optional<double> twinAuroc(std::span<const ScoredPair> pairs);

} // namespace revprobe
