#pragma once

#include "core/nn/hub/model_source.h"
#include "core/nn/known_models.h"
#include "core/nn/language_model.h"
#include "core/nn/tokenizer/tokenizer.h"

namespace revprobe {

/// The hub id for a listed model's short name, unless a folder has that name. Anything else is returned as it is.
std::string resolveModelName(const std::string& name);

/// On disk, and with a place to run, but not yet in memory.
struct PreparedModel {
    LocalModel files;
    ModelConfig config;
    Placement placement;

    Tokenizer tokenizer() const { return Tokenizer(files.folder / "tokenizer.json"); }
    LanguageModel load(const Job& job) const;
};

/// A model that cannot run here is refused before its weights are downloaded.
PreparedModel prepareModel(const ModelRequest& request, const EngineOptions& engine, const Job& job);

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

std::vector<ModelOffer> offerModels(const EngineOptions& engine, const Hardware& hardware);

} // namespace revprobe
