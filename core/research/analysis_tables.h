#pragma once

#include "core/research/analysis.h"
#include "core/research/table.h"

namespace revprobe {

/// Tokens, spans and summaries.
Table levelsTable(const Analysis& analysis, const Phrasing& say = {});
Table typesTable(const Analysis& analysis, const Phrasing& say = {});
Table slicesTable(const std::string& key, const std::vector<Slice>& slices, const Phrasing& say = {});
Table differenceTable(const Difference& difference, const Phrasing& say = {});

} // namespace revprobe
