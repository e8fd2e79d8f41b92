#pragma once

#include "ui/plots/chart.h"

class QCustomPlot;

namespace revprobe::ui {

/// Replaces all that a plot shows: its series, axes, title, legend and colour scale.
void layOutChart(QCustomPlot& plot, const Chart& chart);
/// Undoes any zoom.
void fitChart(QCustomPlot& plot, const Chart& chart);
void wrapLegend(QCustomPlot& plot, int width);

} // namespace revprobe::ui
