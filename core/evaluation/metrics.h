#pragma once

#include "core/base/message.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace revprobe {

struct Confusion {
    std::int64_t truePositives = 0;
    std::int64_t falsePositives = 0;
    std::int64_t falseNegatives = 0;
    std::int64_t trueNegatives = 0;

    void add(bool label, bool flagged);

    /// Each is 0 when undefined.
    double precision() const;
    double recall() const;
    double f1() const;

    bool operator==(const Confusion&) const = default;
};

/// Flagged means score >= threshold. Everything below throws an Error for a score that is not a number.
struct Scored {
    float score = 0;
    bool label = false;
};

/// The outcome of flagging everything down to `score`.
struct Cut {
    float score;
    Confusion confusion;
};

/// One for each distinct score, highest first.
std::vector<Cut> cutsOf(std::span<const Scored> items);
bool hasBothClasses(const std::vector<Cut>& cuts);

/// Unset without both classes. Equal scores are one step of the curve, as in scikit-learn.
std::optional<double> averagePrecision(std::span<const Scored> items);
std::optional<double> auroc(std::span<const Scored> items);

/// Halfway between the last flagged score and the next lower one, where a float lies between them.
/// Among equally good cuts, the one that flags least: without a positive it flags nothing. 0.5 without items.
float bestF1Threshold(std::span<const Scored> items);
/// The same where recall counts `beta` times as much as precision.
float bestFScoreThreshold(std::span<const Scored> items, double beta);

/// The confusion at any threshold in O(log n), for a slider to follow.
class ThresholdSweep {
public:
    ThresholdSweep() = default;
    explicit ThresholdSweep(std::vector<Scored> items);

    Confusion at(float threshold) const;
    bool empty() const { return scores_.empty(); }

private:
    std::vector<float> scores_;                   ///< Highest first.
    std::vector<std::int64_t> positivesInTop_{0}; ///< Element n counts the positives among the n highest scores.
};

struct Estimate {
    std::optional<double> value;
    /// The 95% percentile interval of a bootstrap over sources. Unset with one source, or where half the resamples
    /// leave the value undefined.
    std::optional<std::array<double, 2>> interval;
    bool tooFewSources = false; ///< For an interval.
};

/// How scores do against labels: on tokens, on spans or on summaries. Intervals are there if they were asked for.
struct Metrics {
    Estimate auprc, auroc, f1, precision, recall;
    std::int64_t items = 0;     ///< What was judged. For spans, the flags.
    std::int64_t positives = 0; ///< For spans, the labelled errors.
    Confusion confusion;
    int documents = 0;
    /// How many of those had their labels from a signed-off review. Unset if that was not recorded.
    std::optional<int> reviewed;

    /// Without the ranking metrics.
    static Metrics of(const Confusion& confusion);
    static Metrics of(std::span<const Scored> scores, const Confusion& confusion);

    /// The AUPRC of chance.
    double prevalence() const;
    /// A sentence on where the labels came from.
    Message labelsUsed() const;
};

} // namespace revprobe
