#pragma once

#include "core/nn/hub/model_source.h"
#include "core/nn/known_models.h"
#include "core/nn/placement.h"

namespace revprobe {

/// The hub id for a listed model's short name, unless a folder has that name. Anything else is returned as it is.
std::string resolveModelName(const std::string& name);

/// The encoder that goes with a model: the folder `encoder` in that model's folder if there is one, else the hub's.
ModelRequest encoderFor(const std::string& model);

/// A listed model, as it would run on some hardware.
struct ModelOffer {
    enum class Fit { Gpu, Gpus, Cpu, Streamed, No };

    const KnownModel* model = nullptr;
    bool downloaded = false;
    Precision precision = Precision::Auto;
    std::int64_t memoryBytes = 0;
    Fit fit = Fit::No;

    Message download() const;
    Message memory() const;
    /// Whether it runs.
    Message verdict() const;
};

std::vector<ModelOffer> offerModels(const RuntimeOptions& runtime, const Hardware& hardware);

} // namespace revprobe
