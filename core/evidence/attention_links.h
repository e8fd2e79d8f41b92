#pragma once

#include "core/evidence/measurement.h"

namespace revprobe {

/// For each token, where the row that predicts it attends most, the strongest first. Empty if that was not measured.
std::vector<std::vector<AttentionLink>> attentionIn(const Measurement& measurement);

/// All of those in the summary's order, each from its token and the one before: the row that predicts a token is also
/// that of the token before it.
std::vector<AttentionLink> linksOf(std::span<const Token> tokens,
                                   const std::vector<std::vector<AttentionLink>>& attention);

} // namespace revprobe
