#include "core/evaluation/curves.h"

#include <algorithm>
#include <cmath>

namespace revprobe {
namespace {

template <typename Place>
std::vector<CurvePoint> sweep(std::span<const Scored> items, const Place& place) {
    std::vector<CurvePoint> points;
    if (const std::vector<Cut> cuts = cutsOf(items); hasBothClasses(cuts)) {
        for (const auto& [score, counts] : cuts) {
            const auto [x, y] = place(counts);
            points.push_back({x, y, score, cuts.front().score, counts.truePositives + counts.falsePositives});
        }
    }
    return points;
}

} // namespace

std::vector<CurvePoint> precisionRecallCurve(std::span<const Scored> items) {
    return sweep(items, [](const Confusion& counts) { return std::pair(counts.recall(), counts.precision()); });
}

std::vector<CurvePoint> rocCurve(std::span<const Scored> items) {
    return sweep(items, [](const Confusion& counts) {
        const auto negatives = static_cast<double>(counts.falsePositives + counts.trueNegatives);
        return std::pair(static_cast<double>(counts.falsePositives) / negatives, counts.recall());
    });
}

std::vector<CurvePoint> calibrationCurve(std::span<const Scored> items, int bins) {
    std::vector<CurvePoint> points(bins, {.lowest = 1});
    for (const auto [score, label] : items) {
        // A score on an edge belongs to the lower bin, as in scikit-learn.
        CurvePoint& point = points[std::clamp(static_cast<int>(std::ceil(double{score} * bins)) - 1, 0, bins - 1)];
        const auto count = static_cast<double>(++point.items);
        point.x += (score - point.x) / count;
        point.y += ((label ? 1 : 0) - point.y) / count;
        point.lowest = std::min(point.lowest, score);
        point.highest = std::max(point.highest, score);
    }
    std::erase_if(points, [](const CurvePoint& point) { return point.items == 0; });
    return points;
}

} // namespace revprobe
