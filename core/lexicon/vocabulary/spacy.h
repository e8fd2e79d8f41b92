#pragma once

#include "core/base/job.h"
#include "core/lexicon/lexicon.h"

#include <filesystem>
#include <map>

namespace revprobe {

/// How sure a tagger is taken to be of a term.
inline constexpr float taggedConfidence = 0.85F;

/// By text, each entity at its place, sorted and without overlaps. Several records of one text, as from several models,
/// are joined: the longest entity wins, and then the first. Throws an Error that names the file, the line and the
/// cause.
std::map<std::string, std::vector<Term>> readSpacyEntities(const std::filesystem::path& file, const Job& job = {});

} // namespace revprobe
