#pragma once

#include "core/features/layer_plan.h"

#include <array>

namespace revprobe {

inline constexpr const char* defaultFeatureSet = "paper-max";
/// Stands for every set when probing, and for every column when exporting.
inline constexpr const char* allFeatureSets = "all";

inline constexpr std::array neighbourWindows{2, 3, 5, 7, 9};
inline constexpr std::array candidateCounts{5, 10, 20};

std::vector<std::string> featureSetNames();

/// A set's columns, model-derived and text-derived alike. Throws an Error for an unknown set.
std::vector<std::string> columnsOf(const std::string& set, const LayerPlan& plan);

} // namespace revprobe
