#pragma once

#include "core/detector/detector.h"
#include "ui/explain/bar_plot.h"

namespace revprobe::ui {

/// From the base value to the margin: so many features or groups by name, then the rest together.
QList<BarPlot::Bar> waterfallBars(const Explanation& explanation, int named, bool byGroup = false);

/// The largest of a value that each column has, or of its sum over each group of features.
QList<BarPlot::Bar> importanceBars(const Columns& columns, std::span<const float> values, bool byGroup, int count,
                                   double scale, int places);

} // namespace revprobe::ui
