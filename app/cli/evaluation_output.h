#pragma once

#include "app/cli/commands.h"
#include "core/research/analysis_tables.h"

namespace revprobe::cli {

/// Each metric, and under "intervals" its two ends.
Json estimatesToJson(const Metrics& estimates);

/// What `evaluate` and `runs --show` say of tested pairs: the arguments choose the metadata keys and the curves.
Json analysisToJson(const ScoredPairs& pairs, int seed, const Arguments& arguments);
void printAnalysis(Console& console, const ScoredPairs& pairs, int seed, const Arguments& arguments);

/// With its caption, in aligned columns.
void printTable(Console& console, const Table& table);

} // namespace revprobe::cli
