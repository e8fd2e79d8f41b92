#pragma once

#include "core/nn/model_config.h"

#include <span>
#include <string_view>

namespace revprobe {

inline constexpr const char* defaultModel = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
/// Its commit is fixed, since every detector that reads it learned from these weights.
inline constexpr const char* encoderModel = "cross-encoder/nli-deberta-v3-base";
inline constexpr const char* encoderRevision = "6c749ce3425cd33b46d187e45b92bbf96ee12ec7";
/// The identity of a folder with a copy of that commit.
inline constexpr const char* encoderFolderHash =
    "sha256:9602d2d84384f1aa68937f630f16eaef189f4ad50d8ac0930c84abb8d5f4ad3c";

/// What can be said of a model before anything is downloaded. A download's own config.json always wins.
struct KnownModel {
    std::string_view name;
    std::string_view id;
    ModelConfig shape;
    bool gated = false;

    /// All of them are published with two bytes a weight.
    std::int64_t downloadBytes() const { return 2 * shape.parameters(); }
};

/// The three SmolLM2 sizes and the paper's six models, smallest first.
std::span<const KnownModel> knownModels();

/// By name, in any letter case, or by id; null if unknown.
const KnownModel* findKnownModel(std::string_view nameOrId);

} // namespace revprobe
