#include "core/nn/known_models.h"

#include <algorithm>
#include <cctype>

namespace revprobe {
namespace {

ModelConfig smolLm2(int width, int feedForwardWidth, int blocks, int keyValueHeads) {
    return {.vocabulary = 49152,
            .width = width,
            .feedForwardWidth = feedForwardWidth,
            .blocks = blocks,
            .heads = width / 64,
            .keyValueHeads = keyValueHeads,
            .headWidth = 64,
            .context = 8192,
            .tiedEmbeddings = true};
}

ModelConfig llama3(int width, int blocks, int context) {
    return {.vocabulary = 128256,
            .width = width,
            .feedForwardWidth = width * 7 / 2,
            .blocks = blocks,
            .heads = width / 128,
            .keyValueHeads = 8,
            .headWidth = 128,
            .context = context};
}

ModelConfig mistral() {
    ModelConfig config = llama3(4096, 32, 32768);
    config.vocabulary = 32000;
    config.slidingWindows.assign(config.blocks, 4096);
    return config;
}

} // namespace

std::span<const KnownModel> knownModels() {
    static const std::vector<KnownModel> models{
        {"SmolLM2-135M", "HuggingFaceTB/SmolLM2-135M-Instruct", smolLm2(576, 1536, 30, 3)},
        {"SmolLM2-360M", "HuggingFaceTB/SmolLM2-360M-Instruct", smolLm2(960, 2560, 32, 5)},
        {"SmolLM2-1.7B", defaultModel, smolLm2(2048, 8192, 24, 32)},
        {"Mistral-7B", "mistralai/Mistral-7B-v0.1", mistral()},
        {"BioMistral-7B", "BioMistral/BioMistral-7B", mistral()},
        {"Llama-3.1-8B", "meta-llama/Llama-3.1-8B-Instruct", llama3(4096, 32, 131072), true},
        {"OpenBioLLM-8B", "aaditya/Llama3-OpenBioLLM-8B", llama3(4096, 32, 8192)},
        {"Llama-3.1-70B", "meta-llama/Llama-3.1-70B-Instruct", llama3(8192, 80, 131072), true},
        {"OpenBioLLM-70B", "aaditya/Llama3-OpenBioLLM-70B", llama3(8192, 80, 8192)},
    };
    return models;
}

const KnownModel* findKnownModel(std::string_view nameOrId) {
    const auto models = knownModels();
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    const auto found = std::ranges::find_if(models, [&](const KnownModel& model) {
        return std::ranges::equal(model.name, nameOrId, {}, lower, lower) || model.id == nameOrId;
    });
    return found == models.end() ? nullptr : &*found;
}

} // namespace revprobe
