#pragma once

#include "core/detector/detector.h"
#include "core/document/reason.h"

namespace revprobe {

/// `words` are a flag's, in the order of the text, each explained by its strongest token. At most two: for the groups
/// of features whose SHAP values raised the score most, as far as their values and the texts bear it out.
std::vector<Reason> reasonsFor(std::span<const Explanation> words, std::string_view source, std::string_view summary);

} // namespace revprobe
