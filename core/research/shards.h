#pragma once

#include "core/store/project_files.h"
#include "core/workflow/probe.h"

namespace revprobe {

struct Shard {
    int index = 1; ///< From 1.
    int count = 1;
};

std::filesystem::path partFileOf(const std::filesystem::path& project, Shard shard);

/// For each cost, one of so many shards, from 0: the costliest first, each to the shard that has least.
std::vector<int> divideEvenly(std::span<const std::int64_t> costs, int count);

/// Probes what the project lacks of one shard into a part file, and resumes that if it exists. The project is only
/// read.
ProbeResult probeShard(Engine& engine, const Project& project, Shard shard, const std::filesystem::path& part,
                       ProbeOptions options, const Job& job = {});

/// The shards of so many whose usual part files are missing or not finished.
std::vector<int> unfinishedShards(const Project& project, int count);

struct MergeOfParts {
    ModelIdentity modelIdentity;
    std::vector<std::filesystem::path> parts;
    int probed = 0; ///< All that the project now has of the run.
    int scored = 0;
};

/// Checks that the parts are whole and belong together, then adds them, and scores with the project's detector if that
/// fits. Without `parts`, those in the usual folder.
MergeOfParts mergeParts(const Project& project, std::vector<std::filesystem::path> parts, const Job& job = {});

} // namespace revprobe
