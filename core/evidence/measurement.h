#pragma once

#include "core/document/anchor.h"
#include "core/evidence/feature_table.h"
#include "core/evidence/layer_plan.h"
#include "core/evidence/state_table.h"

#include <map>
#include <set>

namespace revprobe {

/// Raise it when a stored column's meaning changes: runs and detectors of another version are stale.
inline constexpr int featureVersion = 1;

/// What made a set of measurements.
struct ModelIdentity {
    std::string model;    ///< A hub id or a folder.
    std::string revision; ///< The weights' identity: a hub commit, or a hash of a folder.
    std::string precision;
    LayerPlan shape;
    int features = featureVersion;
};

/// A hub id without its owner, or a folder without its parents.
inline std::string shortModelName(const std::string& model) {
    return model.substr(model.find_last_of("/\\") + 1);
}

/// The tables that the models give.
namespace block {
/// The model-derived columns of all four paper sets.
inline constexpr const char* paper = "paper";
/// The same columns by the masked protocol, each after `maskedPrefix`.
inline constexpr const char* masked = "masked";
/// What the logit baselines need beyond those.
inline constexpr const char* baselines = "baselines";
/// The likeliest tokens with and without the source.
inline constexpr const char* candidates = "candidates";
/// The most attended source tokens, as evidence_start_N, evidence_end_N and evidence_weight_N.
inline constexpr const char* evidence = "evidence";
/// The model-derived columns that only the `grounded` set has.
inline constexpr const char* grounded = "grounded";
/// Those of them that need neither the upper layers nor the pass without the source.
inline constexpr const char* lower = "lower";
/// What the encoder made of each sentence and its passages.
inline constexpr const char* encoder = "encoder";
} // namespace block

inline constexpr std::string_view maskedPrefix = "masked_";

/// The ids of some evidence sources.
using SourceIds = std::set<std::string>;

/// The sources whose features a model measures. Each has the block of its name, and all but the first two bring
/// hidden states too.
namespace source_id {
inline constexpr const char* paper = block::paper;
inline constexpr const char* masked = block::masked;
inline constexpr const char* grounded = block::grounded;
inline constexpr const char* lower = block::lower;
inline constexpr const char* encoder = block::encoder;
} // namespace source_id

/// Whether the decoder must read each token's own row, as well as the one that predicts it.
inline bool needOwnRows(const SourceIds& sources) {
    return sources.contains(source_id::grounded) || sources.contains(source_id::lower);
}

/// Whether the decoder can stop at the lower layers, and leave out the pass without the source.
inline bool needLowerLayersOnly(const SourceIds& sources) {
    return sources.contains(source_id::lower) && !sources.contains(source_id::paper);
}

inline constexpr int evidencePlaces = 8;

inline std::string evidenceName(const char* part, int place) {
    return std::string("evidence_") + part + "_" + std::to_string(place + 1);
}

using Blocks = std::map<std::string, FeatureTable>;

struct Token {
    int id = 0;
    Span span; ///< In the summary.

    bool operator==(const Token&) const = default;
};

/// What the model measured of one summary.
struct Measurement {
    std::vector<Token> tokens;
    Blocks blocks;
    int windows = 1; ///< More if the source was too long to be read at once.
    StateTables hiddenStates;
};

/// Attention from a token of the summary to a stretch of a source.
struct AttentionLink {
    Span from;
    Anchor to;
    float weight = 0;
};

} // namespace revprobe
