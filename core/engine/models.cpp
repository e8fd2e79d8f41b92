#include "core/engine/models.h"

namespace revprobe {
namespace {

ModelOffer::Fit fitOf(const Placement& placement) {
    using enum ModelOffer::Fit;
    if (placement.streamedBlocks() > 0) {
        return Streamed;
    }
    return placement.onCpu() ? Cpu : placement.devices().size() > 1 ? Gpus : Gpu;
}

} // namespace

std::string resolveModelName(const std::string& name) {
    const KnownModel* known = findKnownModel(name);
    return known != nullptr && !std::filesystem::is_directory(name) ? std::string(known->id) : name;
}

LanguageModel PreparedModel::load(const Job& job) const {
    if (placement.streamedBlocks() > 0) {
        job.warn(Message("The model does not fit in memory: %1 of its %2 layers are read from disk for every batch.",
                         placement.streamedBlocks(), config.blocks));
    }
    return LanguageModel::load(files.folder, config, placement, files.revision, job);
}

PreparedModel prepareModel(const ModelRequest& request, const EngineOptions& engine, const Job& job) {
    useThreads(engine.threads);
    const auto configIn = [](const LocalModel& files) { return readModelConfig(files.folder / "config.json"); };
    placeModel(configIn(fetchModel({request.name, request.revision, ModelRequest::Files::Config}, job)), engine);

    // Again, because a download can take hours, and can bring a newer revision than the cached configuration's.
    PreparedModel model{fetchModel(request, job)};
    model.config = configIn(model.files);
    model.placement = placeModel(model.config, engine);
    return model;
}

Message ModelOffer::download() const {
    const std::string size = formatBytes(model->downloadBytes());
    return downloaded ? Message("%1, on disk", size) : model->gated ? Message("%1, gated", size) : Message("%1", size);
}

Message ModelOffer::memory() const {
    return Message("%1 in %2", formatBytes(memoryBytes), nameOf(precision));
}

Message ModelOffer::verdict() const {
    switch (fit) {
    case Fit::Gpu:
        return Message("Yes, on the GPU");
    case Fit::Gpus:
        return Message("Yes, across GPUs");
    case Fit::Cpu:
        return Message("Yes, on the CPU");
    case Fit::Streamed:
        return Message("Slowly, from disk");
    case Fit::No:
        break;
    }
    return Message("No");
}

std::vector<ModelOffer> offerModels(const EngineOptions& engine, const Hardware& hardware) {
    std::vector<ModelOffer> offers;
    for (const KnownModel& model : knownModels()) {
        ModelOffer offer{&model, isOnDisk({std::string(model.id)})};
        bool onGpu = false;
        try {
            const Placement placement = placeModel(model.shape, engine, hardware);
            offer.precision = placement.precision;
            offer.fit = fitOf(placement);
            onGpu = !placement.onCpu();
        } catch (const Error&) {
            offer.precision = engine.precision == Precision::Auto ? Precision::Int8 : engine.precision;
        }
        offer.memoryBytes = memoryNeeded(model.shape, offer.precision, onGpu);
        offers.push_back(offer);
    }
    return offers;
}

} // namespace revprobe
