#pragma once

#include "core/evidence/token_groups.h"

namespace revprobe {

/// Adds `surprisal`, and its and a few other columns' means over each reach. The table has the wording features.
void addContextFeatures(FeatureTable& table, const TokenGroups& groups);

/// Adds a head's margins, with their means and maxima over each reach.
void addHeadFeatures(FeatureTable& table, const std::string& head, std::span<const float> margins,
                     const TokenGroups& groups);

} // namespace revprobe
