#pragma once

#include "core/store/database.h"

/// A part is a project that holds one shard of another, and a label. Its documents are named by their versions there.
namespace revprobe {

struct PartLabel {
    int index = 0;
    int count = 0;
    std::string plan; ///< A hash of the documents that were divided.
    bool finished = false;
};

/// Unset for any other project.
std::optional<PartLabel> labelOfPart(const Database& part);
void labelPart(const Database& part, const PartLabel& label);

/// The current versions that share a source.
struct SourceWork {
    std::string sha256;
    std::int64_t sourceBytes = 0;
    std::int64_t summaryBytes = 0;
    std::vector<Key> versions;
};

std::vector<SourceWork> listSources(const Database& project);

/// How many of the part's documents the project has, with the same texts.
int countShared(const Database& project, const std::filesystem::path& part);
/// Copies the measurements of those that the run lacks. All or nothing.
void copyMeasurements(const Database& project, Key run, const std::filesystem::path& part, Key partRun);

} // namespace revprobe
