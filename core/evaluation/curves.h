#pragma once

#include "core/evaluation/metrics.h"

namespace revprobe {

struct CurvePoint {
    double x = 0;
    double y = 0;
    /// The scores of the items that the point stands for: from here up, or on a calibration curve up to `highest`.
    float lowest = 0;
    float highest = 0;
    std::int64_t items = 0;
};

/// A point for each distinct score, highest first. These two are empty without both classes.
std::vector<CurvePoint> precisionRecallCurve(std::span<const Scored> items);
std::vector<CurvePoint> rocCurve(std::span<const Scored> items);

/// The share of positives against the mean score, in equal stretches of 0 to 1. Empty ones are left out.
std::vector<CurvePoint> calibrationCurve(std::span<const Scored> items, int bins = 10);

} // namespace revprobe
