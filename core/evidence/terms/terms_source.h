#pragma once

#include "core/evidence/measurement.h"
#include "core/lexicon/lexicon.h"

namespace revprobe {

/// Adds the columns of the `terms` source. The terms are sorted, and do not overlap.
void addTermFeatures(std::span<const Token> tokens, std::span<const Term> terms, FeatureTable& table);

} // namespace revprobe
