#pragma once

#include "core/evidence/measurement.h"
#include "core/lexicon/lexicon.h"

namespace revprobe {

/// Adds the medical group and `medical_density_w*`. `terms` are the summary's, sorted and disjoint.
void addMedicalFeatures(FeatureTable& table, std::span<const Token> tokens, std::span<const Term> terms);

} // namespace revprobe
