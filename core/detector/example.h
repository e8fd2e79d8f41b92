#pragma once

#include "core/corpus/document.h"
#include "core/features/token_groups.h"

#include <functional>
#include <memory>

namespace revprobe {

/// One summary as a classifier sees it.
struct Example {
    std::vector<Token> tokens;
    FeatureTable features;    ///< Measured, and from the lexicon.
    std::vector<bool> labels; ///< Empty if not annotated.
    int group = 0;
    /// Without it, training knows no twins and no error types, and measures tokens only.
    std::shared_ptr<const Document> document;
    bool borrowed = false; ///< From the built-in corpus.

    // The rest is for detectors with probes.
    TokenGroups groups;
    /// By name. Wide tables are read when needed, since a corpus of them is larger than memory.
    std::function<WideTable(const std::string&)> loadWide;
    /// What `Probes::sumWide` gave, in place of the tables.
    std::optional<std::vector<float>> wideSums;

    int positives() const { return static_cast<int>(std::ranges::count(labels, true)); }
};

using Examples = std::vector<const Example*>;
using Columns = std::vector<std::string>;

} // namespace revprobe
