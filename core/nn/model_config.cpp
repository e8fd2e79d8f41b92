#include "core/nn/model_config.h"

#include "core/base/files.h"
#include "core/base/message.h"
#include "core/nn/kernels/distribution_summary.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace revprobe {
namespace {

using Json = nlohmann::json;

bool has(const Json& object, const char* key) {
    return object.contains(key) && !object[key].is_null();
}

template <typename T>
T valueOr(const Json& object, const char* key, const T& fallback) {
    try {
        return has(object, key) ? object[key].get<T>() : fallback;
    } catch (const Json::type_error&) {
        throw Error("\"%1\" has the wrong type", key);
    }
}

int size(const Json& object, const char* key, std::int64_t fallback = 0, std::int64_t limit = 1 << 24) {
    const auto value = valueOr(object, key, fallback);
    if (value <= 0 || value > limit) {
        throw Error("\"%1\" is missing or out of range", key);
    }
    return static_cast<int>(value);
}

std::string readFamily(const Json& json) {
    auto family = valueOr<std::string>(json, "model_type", "");
    const auto architectures = valueOr<std::vector<std::string>>(json, "architectures", {});
    const std::string name = architectures.empty() ? family : architectures.front();
    const bool known = family == "llama" || family == "mistral" || family == "qwen2" || family == "qwen3";
    if (!known || (!architectures.empty() && !name.ends_with("ForCausalLM"))) {
        throw Error("the architecture \"%1\" is not supported; Llama, Mistral, Qwen2 and Qwen3 language models are",
                    name);
    }
    if (const auto activation = valueOr<std::string>(json, "hidden_act", "silu"); activation != "silu") {
        throw Error("the activation \"%1\" is not supported", activation);
    }
    if (has(json, "quantization_config")) {
        throw Error("checkpoints that are already quantised are not supported; use the original with precision int8");
    }
    return family;
}

RopeConfig readRope(const Json& json, int context) {
    const Json settings = valueOr(json, "rope_scaling", valueOr(json, "rope_parameters", Json::object()));
    if (valueOr(settings, "partial_rotary_factor", valueOr(json, "partial_rotary_factor", 1.0)) != 1.0) {
        throw Error("\"%1\" is not supported", "partial_rotary_factor");
    }
    RopeConfig rope;
    rope.theta = valueOr(settings, "rope_theta", valueOr(json, "rope_theta", rope.theta));
    rope.factor = valueOr(settings, "factor", 1.0);
    rope.originalContext = size(settings, "original_max_position_embeddings", context);
    const auto type = valueOr(settings, "rope_type", valueOr<std::string>(settings, "type", "default"));
    if (type == "linear") {
        rope.scaling = RopeConfig::Scaling::Linear;
    } else if (type == "llama3") {
        rope.scaling = RopeConfig::Scaling::Llama3;
        rope.slowTurns = valueOr(settings, "low_freq_factor", 1.0);
        rope.fastTurns = valueOr(settings, "high_freq_factor", 4.0);
    } else if (type == "yarn" && !has(settings, "mscale")) {
        rope.scaling = RopeConfig::Scaling::Yarn;
        rope.slowTurns = valueOr(settings, "beta_slow", 1.0);
        rope.fastTurns = valueOr(settings, "beta_fast", 32.0);
        rope.amplitude = valueOr(settings, "attention_factor", 1 + 0.1 * std::log(std::max(rope.factor, 1.0)));
    } else if (type != "default" && type != "dynamic") { // "dynamic" acts only past the context, where we never go.
        throw Error("the rope scaling \"%1\" is not supported", type);
    }
    if (rope.theta <= 1 || rope.factor <= 0 || rope.fastTurns <= rope.slowTurns) {
        throw Error("the rope settings are out of range");
    }
    return rope;
}

std::vector<int> readWindows(const Json& json, const std::string& family, int blocks) {
    const bool qwen = family.starts_with("qwen");
    // A missing key means 4,096 to transformers; null means no window.
    const int window = json.contains("sliding_window") ? valueOr(json, "sliding_window", 0) : 4096;
    if (window <= 0 || family == "llama" || (qwen && !valueOr(json, "use_sliding_window", false))) {
        return {};
    }
    const auto types = valueOr<std::vector<std::string>>(json, "layer_types", {});
    const int firstSliding = qwen ? valueOr(json, "max_window_layers", 28) : 0;
    std::vector<int> windows(blocks);
    for (int block = 0; block < blocks; ++block) {
        const bool slides = qwen && block < types.size() ? types[block] == "sliding_attention" : block >= firstSliding;
        windows[block] = slides ? window : 0;
    }
    return windows;
}

int readBos(const Json& json, int vocabulary) {
    Json id = valueOr(json, "bos_token_id", valueOr(json, "eos_token_id", Json()));
    if (id.is_array() && !id.empty()) {
        id = Json(id.front());
    }
    if (!id.is_number_unsigned() || id >= vocabulary) {
        throw Error("\"%1\" is missing or out of range", "bos_token_id");
    }
    return id.get<int>();
}

ModelConfig parse(const Json& json) {
    const std::string family = readFamily(json);
    ModelConfig config;
    config.vocabulary = size(json, "vocab_size");
    if (config.vocabulary < DistributionSummary::candidates) {
        throw Error("\"%1\" is missing or out of range", "vocab_size");
    }
    config.width = size(json, "hidden_size");
    config.feedForwardWidth = size(json, "intermediate_size");
    config.blocks = size(json, "num_hidden_layers", 0, 1024);
    config.heads = size(json, "num_attention_heads", 0, 1024);
    config.keyValueHeads = size(json, "num_key_value_heads", config.heads);
    config.headWidth = size(json, "head_dim", family == "qwen3" ? 128 : config.width / config.heads, 4096);
    if (config.heads % config.keyValueHeads != 0 || config.headWidth % 2 != 0) {
        throw Error("the attention heads' counts and width do not fit together");
    }
    config.context = size(json, "max_position_embeddings", 2048);
    config.tiedEmbeddings = valueOr(json, "tie_word_embeddings", false);
    config.bos = readBos(json, config.vocabulary);
    config.normEpsilon = valueOr(json, "rms_norm_eps", 1e-6);
    config.outputBias = (family == "llama" || family == "qwen3") && valueOr(json, "attention_bias", false);
    config.queryKeyValueBias = config.outputBias || family == "qwen2";
    config.feedForwardBias = family == "llama" && valueOr(json, "mlp_bias", false);
    config.queryKeyNorm = family == "qwen3";
    config.slidingWindows = readWindows(json, family, config.blocks);
    config.rope = readRope(json, config.context);
    return config;
}

} // namespace

std::int64_t ModelConfig::blockParameters() const {
    return std::int64_t{width} * (2 * queryWidth() + 2 * keyWidth() + 3 * feedForwardWidth);
}

std::int64_t ModelConfig::parameters() const {
    return blocks * blockParameters() + (tiedEmbeddings ? 1 : 2) * embeddingParameters();
}

ModelConfig readModelConfig(const std::filesystem::path& file) {
    const std::string text = readFile(file);
    try {
        return parse(Json::parse(text));
    } catch (const Json::parse_error& error) {
        throw Error("%1: not valid JSON, at byte %2", file, error.byte);
    } catch (const Json::exception&) {
        throw Error("%1: not a model's configuration", file);
    } catch (const Error& error) {
        throw Error("%1: %2", file, error.message());
    }
}

} // namespace revprobe
