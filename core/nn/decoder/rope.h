#pragma once

#include "core/nn/model_config.h"

namespace revprobe {

/// Radians a position, for each of a head's width / 2 planes.
std::vector<float> ropeFrequencies(const RopeConfig& rope, int headWidth);

} // namespace revprobe
