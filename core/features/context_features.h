#pragma once

#include "core/features/token_groups.h"

namespace revprobe {

/// Adds `surprisal`, and its and a few other columns' means over each reach. The table has the wording features.
void addContextFeatures(FeatureTable& table, const TokenGroups& groups);

/// Adds a probe's margins, with their means and maxima over each reach.
void addProbeFeatures(FeatureTable& table, const std::string& probe, std::span<const float> margins,
                      const TokenGroups& groups);

} // namespace revprobe
