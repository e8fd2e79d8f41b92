#pragma once

#include "core/evidence/decoder/attention_reading.h"
#include "core/research/baselines/reading.h"

namespace revprobe {

/// Uncertainty Aware Heads (RAUQ): doubt carries over from the token before, as far as a head attends to it.
std::vector<float> recurrentUncertainty(const AttentionReading& reading, std::span<const float> probabilities);

/// Attention Chain (UQAC): the surprisal of a token and of the earlier ones that it rests on. Only `eligible` tokens
/// join a chain.
std::vector<float> chainSurprisal(const AttentionReading& reading, std::span<const float> probabilities,
                                  const std::vector<bool>& eligible);

/// Those two, for each summary.
std::vector<std::vector<float>> attentionScores(const Reader& reader, const SourceWork& work);

} // namespace revprobe
