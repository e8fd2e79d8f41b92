#pragma once

#include "core/document/document.h"
#include "core/evidence/measurement.h"
#include "core/lexicon/lexicon.h"

namespace revprobe {

/// Adds, for each token, what its word is and whether and where the source has it: FeatureGroup::WordKind and
/// FeatureGroup::WordMatch.
void addWordingFeatures(FeatureTable& table, std::span<const Token> tokens, const Document& document,
                        const Lexicon& lexicon);

} // namespace revprobe
