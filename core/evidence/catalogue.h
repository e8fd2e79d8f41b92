#pragma once

#include "core/base/message.h"

#include <map>
#include <optional>

namespace revprobe {

enum class FeatureGroup {
    Logit,
    Contrast,
    Ranking,
    Neighbourhood,
    Medical,
    Lexical,
    Pmi,
    EntropySplit,
    PriorSplit,
    HiddenState,
    LayerChange,
    HeadSnapshot,
    AttentionDrift,
    Rollout,
    WordKind,
    WordMatch,
    SourceAttention,
    Alignment,
    Context,
    Probe,
};

/// In snake case, for scripts.
const char* keyOf(FeatureGroup group);
Message titleOf(FeatureGroup group);
std::optional<FeatureGroup> findFeatureGroup(std::string_view key);

struct FeatureDescription {
    FeatureGroup group;
    Message meaning; ///< In plain language.
};

/// Throws an Error for a name that no set has.
FeatureDescription describeFeature(std::string_view name);

/// The numbers of the names in each group.
std::map<FeatureGroup, std::vector<std::size_t>> columnsByGroup(const std::vector<std::string>& names);

/// A group's names, with `number` for the window or the count of candidates.
std::vector<std::string> namesIn(FeatureGroup group, int number = 0);

} // namespace revprobe
