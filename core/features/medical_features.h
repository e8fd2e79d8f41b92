#pragma once

#include "core/corpus/lexicon.h"
#include "core/features/measurement.h"

namespace revprobe {

/// Adds the medical group and `medical_density_w*`. `terms` are the summary's, sorted and disjoint.
void addMedicalFeatures(FeatureTable& table, std::span<const Token> tokens, std::span<const Term> terms);

} // namespace revprobe
