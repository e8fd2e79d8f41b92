#pragma once

#include "core/formats/reader.h"
#include "core/workflow/probe.h"

namespace revprobe {

struct CheckOptions {
    ProbeOptions probing;
    std::filesystem::path detector; ///< If empty, the built-in one for the model.
    std::vector<std::filesystem::path> vocabularies;
    ReadOptions reading;
};

struct CheckResult {
    Project project; ///< In memory only.
    ProbeResult probing;
};

/// Imports, probes and scores files of pairs, and writes none of their text to a disk.
CheckResult checkFiles(const std::vector<std::filesystem::path>& files, const CheckOptions& options,
                       const Job& job = {});

} // namespace revprobe
