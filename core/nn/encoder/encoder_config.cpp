#include "core/nn/encoder/encoder_config.h"

#include "core/base/files.h"
#include "core/base/message.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace revprobe {

int EncoderConfig::bucketOf(int distance) const {
    const int exact = buckets / 2;
    int size = std::abs(distance);
    if (size > exact) {
        // In float32, as transformers has it: a double rounds some distances into the next bucket.
        const auto logOver = [&](int value) { return std::log(static_cast<float>(value) / static_cast<float>(exact)); };
        size = exact + static_cast<int>(
                           std::ceil(logOver(size) / logOver(longestDistance - 1) * static_cast<float>(exact - 1)));
    }
    return std::clamp(buckets + (distance < 0 ? -size : size), 0, 2 * buckets - 1);
}

EncoderConfig readEncoderConfig(const std::filesystem::path& file) {
    using Json = nlohmann::json;
    const Json required{{"model_type", "deberta-v2"},
                        {"hidden_act", "gelu"},
                        {"relative_attention", true},
                        {"position_biased_input", false},
                        {"share_att_key", true},
                        {"norm_rel_ebd", "layer_norm"},
                        {"id2label", {{"0", "contradiction"}, {"1", "entailment"}, {"2", "neutral"}}}};
    const std::string text = readFile(file);
    try {
        const Json json = Json::parse(text);
        for (const auto& [key, value] : required.items()) {
            if (json.value(key, Json()) != value) {
                throw Error("%1: not the encoder's configuration: \"%2\" is not %3.", file, key, value.dump());
            }
        }
        return {json.at("vocab_size"),
                json.at("hidden_size"),
                json.at("intermediate_size"),
                json.at("num_hidden_layers"),
                json.at("num_attention_heads"),
                json.at("position_buckets"),
                json.at("max_position_embeddings"),
                json.at("layer_norm_eps")};
    } catch (const Json::exception&) {
        throw Error("%1: not a model's configuration", file);
    }
}

} // namespace revprobe
