#pragma once

#include "core/base/job.h"
#include "core/nn/placement.h"

#include <memory>

namespace revprobe {

class Decoder;

/// A frozen decoder, ready to run. Use it from one thread at a time.
class LanguageModel {
public:
    /// `identity` names the weights, so that their int8 form can be cached on disk. If empty, it is not. With a
    /// `depth`, only so many blocks are loaded until a pass needs more.
    static LanguageModel load(const std::filesystem::path& folder, const ModelConfig& config,
                              const Placement& placement, const std::string& identity = {}, const Job& job = {},
                              int depth = 0);

    /// Seeded random weights, the same on every device. For benchmarks and tests.
    static LanguageModel random(const ModelConfig& config, const Placement& placement, const Job& job = {});

    const ModelConfig& config() const;
    const Placement& placement() const;
    Decoder& decoder() const { return *decoder_; }

private:
    std::shared_ptr<Decoder> decoder_;
};

} // namespace revprobe
