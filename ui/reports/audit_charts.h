#pragma once

#include "core/audit/audit.h"
#include "ui/plots/chart.h"

/// An audit's plots and tables, for the window and the report. An item picks its letters, and its row starts with its
/// name.
namespace revprobe::ui {

/// A line for each row, with its confirmed and its expected rate and their intervals.
Chart ratesChart(const QString& title, std::span<const AuditRow> rows);
Chart controlChart(const Audit& audit, bool confirmed);

/// The ones with the most letters, in their order.
std::vector<AuditRow> largestOf(std::vector<AuditRow> rows, std::size_t count);

} // namespace revprobe::ui
