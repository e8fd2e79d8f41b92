#pragma once

namespace revprobe {

/// What a feature is about. Plots and ablations go by it, and so do the feature sets.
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
    Head,
    Entailment,
    EncoderState,
    Extra,
};

} // namespace revprobe
