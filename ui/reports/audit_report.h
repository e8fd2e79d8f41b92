#pragma once

#include "core/audit/audit.h"

#include <QString>

#include <filesystem>

namespace revprobe::ui {

/// By the file's ending: one page for a committee as PDF or HTML, or every figure as CSV. Only in the thread of the
/// QApplication.
void saveAudit(const Audit& audit, const QString& project, const std::filesystem::path& file);

} // namespace revprobe::ui
