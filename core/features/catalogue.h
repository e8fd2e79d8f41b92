#pragma once

#include "core/text/message.h"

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

struct FeatureDescription {
    FeatureGroup group;
    Message meaning; ///< In plain language.
};

/// Throws an Error for a name that no set has.
FeatureDescription describeFeature(std::string_view name);

/// A group's names, with `number` for the window or the count of candidates.
std::vector<std::string> namesIn(FeatureGroup group, int number = 0);

} // namespace revprobe
