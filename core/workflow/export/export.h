#pragma once

#include "core/workflow/scorer.h"

#include <iosfwd>

namespace revprobe {

struct ExportOptions {
    std::string format;
    std::string featureSet;         ///< For "features". If empty, that of the last run.
    std::optional<float> threshold; ///< If unset, the project's.
    std::string thresholdName;      ///< In place of that: a ThresholdKind's key.
    std::vector<Key> documents;     ///< If empty, all.
};

std::vector<std::string> exportFormats();

/// What the options ask for; 1 without a detector.
float thresholdFor(const ExportOptions& options, const Scorer* scorer);

void exportProject(const Project& project, const ExportOptions& options, std::ostream& out, const Job& job = {});

/// These replace the file atomically. For "brat" it is a new folder.
void exportProject(const Project& project, const ExportOptions& options, const std::filesystem::path& file,
                   const Job& job = {});
void saveDetector(const Detector& detector, const std::filesystem::path& file);

/// Throws an Error if the file is a project or its folder is missing, so that long work need not start in vain.
void checkOutputFile(const std::filesystem::path& file);

} // namespace revprobe
