#pragma once

#include "core/research/experiment.h"
#include "core/research/table.h"

namespace revprobe {

/// The paper's Tables 1, 2, and 7 onwards with one a model; then those that the experiment has runs for: all methods
/// on the sampled pairs, the paper's claims, the variants, and every run.
std::vector<Table> tablesOf(const Experiment& experiment, const Phrasing& say = {});

/// A row for each.
Table runsTable(const std::vector<ExperimentRun>& runs, const Phrasing& say = {});

/// Each as CSV, Markdown and LaTeX. Creates the folder.
void writeTables(const std::vector<Table>& tables, const std::filesystem::path& folder);

} // namespace revprobe
