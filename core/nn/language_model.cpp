#include "core/nn/language_model.h"

#include "core/nn/decoder/decoder.h"
#include "core/nn/decoder/guard.h"

namespace revprobe {

LanguageModel LanguageModel::load(const std::filesystem::path& folder, const ModelConfig& config,
                                  const Placement& placement, const std::string& identity, const Job& job, int depth) {
    LanguageModel model;
    runGuarded([&] {
        model.decoder_ = std::make_shared<Decoder>(config, placement, openCheckpoint(folder),
                                                   makeKernels(placement, int8CacheFolder(identity)));
        model.decoder_->load(depth, job);
    });
    return model;
}

LanguageModel LanguageModel::random(const ModelConfig& config, const Placement& placement, const Job& job) {
    LanguageModel model;
    runGuarded([&] {
        model.decoder_ = std::make_shared<Decoder>(config, placement, randomWeights(), makeKernels(placement, {}));
        model.decoder_->load(0, job);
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
