#pragma once

#include "core/document/document.h"

#include <cstdint>
#include <span>
#include <vector>

namespace revprobe {

/// A group number for each document, dense from 0 and independent of the documents' order.
/// Documents that share a `group`, a source, or a summary with labelled errors are joined, also through others.
std::vector<int> groupDocuments(std::span<const Document* const> documents);

/// A fold number from 0 for each document, given its group and its count of labelled tokens.
/// Folds differ by at most one group, and by at most one group that holds positives.
/// A seed gives the same folds on every platform. Throws an Error if there are fewer groups than folds.
std::vector<int> assignFolds(std::span<const int> groups, std::span<const int> positives, int folds,
                             std::uint64_t seed);

} // namespace revprobe
