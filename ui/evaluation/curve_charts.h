#pragma once

#include "ui/evaluation/evaluation_view.h"

namespace revprobe::ui {

/// Precision and recall, ROC, and calibration. A point picks the tokens whose scores it stands for.
std::array<Chart, 3> curveCharts(const QList<Evaluated>& all);

} // namespace revprobe::ui
