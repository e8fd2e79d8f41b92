#include "core/evaluation/metrics.h"

#include "core/base/message.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>

namespace revprobe {
namespace {

double ratio(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

void sortHighestFirst(std::vector<Scored>& items) {
    if (std::ranges::any_of(items, [](Scored item) { return std::isnan(item.score); })) {
        throw Error("A score is not a number");
    }
    std::ranges::sort(items, std::greater{}, &Scored::score);
}

} // namespace

std::vector<Cut> cutsOf(std::span<const Scored> items) {
    std::vector<Scored> sorted(items.begin(), items.end());
    sortHighestFirst(sorted);
    Confusion confusion;
    for (const Scored item : sorted) {
        confusion.add(item.label, false);
    }
    std::vector<Cut> cuts;
    for (std::size_t at = 0; at < sorted.size(); ++at) {
        --(sorted[at].label ? confusion.falseNegatives : confusion.trueNegatives);
        confusion.add(sorted[at].label, true);
        if (at + 1 == sorted.size() || sorted[at + 1].score != sorted[at].score) {
            cuts.push_back({sorted[at].score, confusion});
        }
    }
    return cuts;
}

bool hasBothClasses(const std::vector<Cut>& cuts) {
    return !cuts.empty() && cuts.back().confusion.truePositives > 0 && cuts.back().confusion.falsePositives > 0;
}

void Confusion::add(bool label, bool flagged) {
    if (flagged) {
        ++(label ? truePositives : falsePositives);
    } else {
        ++(label ? falseNegatives : trueNegatives);
    }
}

double Confusion::precision() const {
    return ratio(truePositives, truePositives + falsePositives);
}

double Confusion::recall() const {
    return ratio(truePositives, truePositives + falseNegatives);
}

double Confusion::f1() const {
    return ratio(2 * truePositives, 2 * truePositives + falsePositives + falseNegatives);
}

std::optional<double> averagePrecision(std::span<const Scored> items) {
    const std::vector<Cut> cuts = cutsOf(items);
    if (!hasBothClasses(cuts)) {
        return std::nullopt;
    }
    double sum = 0;
    std::int64_t found = 0;
    for (const Cut& cut : cuts) {
        sum += static_cast<double>(cut.confusion.truePositives - found) * cut.confusion.precision();
        found = cut.confusion.truePositives;
    }
    return sum / static_cast<double>(found);
}

std::optional<double> auroc(std::span<const Scored> items) {
    const std::vector<Cut> cuts = cutsOf(items);
    if (!hasBothClasses(cuts)) {
        return std::nullopt;
    }
    // Trapezoids, so that a tie between the classes counts half.
    std::int64_t twiceTheArea = 0;
    Confusion last;
    for (const Cut& cut : cuts) {
        const std::int64_t width = cut.confusion.falsePositives - last.falsePositives;
        twiceTheArea += width * (cut.confusion.truePositives + last.truePositives);
        last = cut.confusion;
    }
    return ratio(twiceTheArea, 2 * last.truePositives * last.falsePositives);
}

float bestF1Threshold(std::span<const Scored> items) {
    return bestFScoreThreshold(items, 1);
}

float bestFScoreThreshold(std::span<const Scored> items, double beta) {
    const std::vector<Cut> cuts = cutsOf(items);
    if (cuts.empty()) {
        return 0.5F;
    }
    const auto best = std::ranges::max_element(cuts, {}, [weight = beta * beta](const Cut& cut) {
        const auto found = (1 + weight) * static_cast<double>(cut.confusion.truePositives);
        return found / (found + weight * static_cast<double>(cut.confusion.falseNegatives) +
                        static_cast<double>(cut.confusion.falsePositives));
    });
    if (best->confusion.truePositives == 0) {
        return std::nextafter(cuts.front().score, std::numeric_limits<float>::infinity());
    }
    const auto next = best + 1;
    if (next == cuts.end()) {
        return best->score;
    }
    const float halfway = std::midpoint(best->score, next->score);
    return halfway > next->score ? halfway : best->score;
}

ThresholdSweep::ThresholdSweep(std::vector<Scored> items) {
    sortHighestFirst(items);
    for (const Scored item : items) {
        scores_.push_back(item.score);
        positivesInTop_.push_back(positivesInTop_.back() + (item.label ? 1 : 0));
    }
}

Confusion ThresholdSweep::at(float threshold) const {
    if (empty()) {
        return {};
    }
    const auto isFlagged = [threshold](float score) { return score >= threshold; };
    const std::int64_t flagged = std::ranges::partition_point(scores_, isFlagged) - scores_.begin();
    const std::int64_t found = positivesInTop_[flagged];
    const std::int64_t missed = positivesInTop_.back() - found;
    return {found, flagged - found, missed, std::ssize(scores_) - flagged - missed};
}

Metrics Metrics::of(const Confusion& confusion) {
    const std::int64_t positives = confusion.truePositives + confusion.falseNegatives;
    return {.f1 = {confusion.f1()},
            .precision = {confusion.precision()},
            .recall = {confusion.recall()},
            .items = positives + confusion.falsePositives + confusion.trueNegatives,
            .positives = positives,
            .confusion = confusion};
}

Metrics Metrics::of(std::span<const Scored> scores, const Confusion& confusion) {
    Metrics metrics = of(confusion);
    metrics.auprc.value = averagePrecision(scores);
    metrics.auroc.value = revprobe::auroc(scores);
    return metrics;
}

double Metrics::prevalence() const {
    return items == 0 ? 0 : static_cast<double>(positives) / static_cast<double>(items);
}

Message Metrics::labelsUsed() const {
    if (!reviewed) {
        return Message("Labels: as they were then; how many were reviews is not recorded.");
    }
    if (*reviewed == 0) {
        return Message("Labels: as imported or edited.");
    }
    return Message("Labels: %1 pairs as reviewed, %2 as imported or edited.", *reviewed, documents - *reviewed);
}

} // namespace revprobe
