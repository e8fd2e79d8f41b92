#pragma once

#include "core/store/project.h"

namespace revprobe {

/// Measures a finished detector on the project's labelled pairs, without any that it trained on. Changes nothing.
Assessment assessDetector(const Project& project, const StoredDetector& detector, const Job& job = {});
Assessment assessDetector(const Project& project, const StoredDetector& detector, std::span<const Key> keys,
                          const Job& job);

/// The project's active detector, else the built-in one for its last run.
StoredDetector detectorOf(const Project& project);

/// Adds a result to a detector file's card, in place of one with the same name.
void recordAssessment(const std::filesystem::path& detectorFile, const Assessment& assessment);

} // namespace revprobe
