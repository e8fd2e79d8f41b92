#pragma once

#include "core/detector/heads/heads.h"

namespace revprobe {

/// For each example, the tokens to learn from: every labelled one, every one that a twin's source repairs, and up to
/// about so many others for each labelled one.
std::vector<std::vector<int>> chooseTokens(const Examples& examples, double negativesForEach, int seed);

/// For each fold, heads that did not see it, and last those that saw everything. `onProgress` gets a share of the
/// work, and may throw to stop it.
std::vector<Heads> trainHeads(const HeadSet& set, const Examples& examples, std::span<const std::vector<int>> tokens,
                              std::span<const int> foldOf, int seed, const std::function<void(double)>& onProgress);

} // namespace revprobe
