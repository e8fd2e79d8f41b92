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

/// Checks pair after pair as `checkFiles` would, with the model loaded once, and keeps none of them.
class PairChecker {
public:
    /// Loads the model, so that wrong options fail before the first pair.
    PairChecker(const CheckOptions& options, const Job& job);

    const Scorer& scorer() const { return *scorer_; }
    CheckedPair check(const Document& document, const Job& job);

private:
    Project settings_; ///< In memory, with the detector and the vocabularies.
    Engine engine_;
    std::optional<Scorer> scorer_;
};

/// Imports, probes and scores files of pairs, and writes none of their text to a disk.
CheckResult checkFiles(const std::vector<std::filesystem::path>& files, const CheckOptions& options,
                       const Job& job = {});

} // namespace revprobe
