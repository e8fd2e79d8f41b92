#include "core/nn/language_model.h"

#include "core/base/files.h"
#include "core/nn/decoder/decoder.h"
#include "core/nn/decoder/guard.h"

#include <algorithm>

namespace revprobe {
namespace {

std::filesystem::path int8CacheFolder(std::string identity) {
    if (identity.empty()) {
        return {};
    }
    std::ranges::replace_if(identity, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
    return userCacheFolder() / "revprobe" / "int8" / identity;
}

} // namespace

LanguageModel LanguageModel::load(const std::filesystem::path& folder, const ModelConfig& config,
                                  const Placement& placement, const std::string& identity, const Job& job) {
    LanguageModel model;
    runGuarded([&] {
        model.decoder_ = std::make_shared<Decoder>(config, placement, openCheckpoint(folder),
                                                   makeKernels(placement, int8CacheFolder(identity)), job);
    });
    return model;
}

LanguageModel LanguageModel::random(const ModelConfig& config, const Placement& placement, const Job& job) {
    LanguageModel model;
    runGuarded([&] {
        model.decoder_ = std::make_shared<Decoder>(config, placement, randomWeights(), makeKernels(placement, {}), job);
    });
    return model;
}

const ModelConfig& LanguageModel::config() const {
    return decoder_->config();
}

const Placement& LanguageModel::placement() const {
    return decoder_->placement();
}

} // namespace revprobe
