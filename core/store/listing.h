#pragma once

#include "core/evaluation/scored_pair.h"
#include "core/store/database.h"

namespace revprobe {

/// In the order of import, with a few statements however many documents there are. A pair has its texts, tokens and
/// imported labels only if it is annotated. The curve is unset for scores saved without one.
void listDocuments(const Database& database, const std::function<void(ScoredPair, std::optional<FlagCurve>)>& visit);

} // namespace revprobe
