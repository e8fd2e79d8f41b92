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
    /// For "features" and "npz": also the outputs of the detector's heads, which learned from labels.
    bool withHeads = false;
};

std::vector<std::string> exportFormats();

/// What the options ask for; 1 without a detector.
float thresholdFor(const ExportOptions& options, const Scorer* scorer);

void exportProject(const Project& project, const ExportOptions& options, std::ostream& out, const Job& job = {});

/// These replace the file atomically. For "brat" it is a new folder.
void exportProject(const Project& project, const ExportOptions& options, const std::filesystem::path& file,
                   const Job& job = {});
void saveDetector(const Detector& detector, const std::filesystem::path& file);

/// A line of the "jsonl" export, without its newline.
std::string toJsonLine(const ScoredPair& pair, const std::vector<Flag>& flags);

/// Throws an Error if the file is a project, is one of the inputs or lies in one, or if its folder is missing, so that
/// long work need not start in vain.
void checkOutputFile(const std::filesystem::path& file, const std::vector<std::filesystem::path>& inputs = {});

} // namespace revprobe
