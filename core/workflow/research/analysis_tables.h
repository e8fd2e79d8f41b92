#pragma once

#include "core/workflow/research/analysis.h"
#include "core/workflow/research/table.h"

namespace revprobe {

/// Tokens, spans and summaries.
Table levelsTable(const Analysis& analysis);
Table typesTable(const Analysis& analysis);
Table slicesTable(const std::string& key, const std::vector<Slice>& slices);
Table differenceTable(const Difference& difference);

} // namespace revprobe
