#pragma once

#include "core/workflow/results.h"

namespace revprobe::ui {

/// The paper's Figure 6: a summary with its marks, scores and legend, as SVG or PDF by the file's ending. Only in the
/// thread of the QApplication.
void saveSummaryFigure(const DocumentResult& result, float threshold, const std::filesystem::path& file);

} // namespace revprobe::ui
