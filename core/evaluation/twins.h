#pragma once

#include "core/document/document.h"

#include <span>

#include <span>

namespace revprobe {

/// A twin is annotated as clean, and repeats the summary of a document with labelled spans under another source.
/// Returns, for each twin, that document's index.
std::vector<std::optional<std::size_t>> findTwins(std::span<const Document* const> documents);

} // namespace revprobe
