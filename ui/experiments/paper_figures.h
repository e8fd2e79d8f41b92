#pragma once

#include "core/research/experiment.h"
#include "ui/plots/chart.h"

namespace revprobe::ui {

/// The paper's Figures 3 (one for each data set), 4 and 5, and the learning curve if there is one.
/// The first value of an item's row is the number of a run that it shows.
QList<Chart> figuresOf(const Experiment& experiment);

/// Each as PNG, PDF and CSV. Only in the thread of a QApplication.
void writeFigures(const Experiment& experiment, const std::filesystem::path& folder);

} // namespace revprobe::ui
