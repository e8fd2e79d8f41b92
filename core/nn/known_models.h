#pragma once

#include "core/nn/model_config.h"

#include <span>
#include <string_view>

namespace revprobe {

inline constexpr const char* defaultModel = "HuggingFaceTB/SmolLM2-1.7B-Instruct";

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
