#pragma once

#include "core/detector/training.h"

namespace revprobe {

/// For the trees, and for the heads too if there are any.
void addColumns(TrainingPlan& plan, const Columns& columns);
/// Leaves only what is of these groups, by their keys, to the trees and to the heads. Throws an Error if that is
/// nothing.
void keepGroups(TrainingPlan& plan, std::span<const std::string> groups);

} // namespace revprobe
