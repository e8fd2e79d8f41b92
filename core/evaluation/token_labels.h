#pragma once

#include "core/document/document.h"
#include "core/evidence/measurement.h"

namespace revprobe {

/// Whether each token overlaps a labelled span, white space at its edges left out. Empty if not annotated.
std::vector<bool> labelTokens(const Document& document, std::span<const Token> tokens);

/// The numbers of the tokens that overlap one span, in the same sense.
std::vector<int> tokensOf(std::string_view summary, std::span<const Token> tokens, Span span);

} // namespace revprobe
