#pragma once

#include "core/research/overview.h"
#include "core/research/table.h"

namespace revprobe {

/// The first minus the second, paired. Unset if either is missing or they share no pair.
Metrics gain(const ExperimentRun* run, const ExperimentRun* over);

/// The main classifier's lead over each other row of Table 1.
Table pairedTable(const Overview& all);
/// Table 1's rows over all seeds. Without rows if there is one seed.
Table seedsTable(const Overview& all);

} // namespace revprobe
