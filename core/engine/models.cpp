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

ModelRequest encoderFor(const std::string& model) {
    if (const auto beside = std::filesystem::path(model) / "encoder"; std::filesystem::is_directory(beside)) {
        return {beside.string()};
    }
    return {encoderModel, encoderRevision};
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

std::vector<ModelOffer> offerModels(const RuntimeOptions& runtime, const Hardware& hardware) {
    std::vector<ModelOffer> offers;
    for (const KnownModel& model : knownModels()) {
        ModelOffer offer{&model, isOnDisk({std::string(model.id)})};
        bool onGpu = false;
        try {
            const Placement placement = placeModel(model.shape, runtime, hardware);
            offer.precision = placement.precision;
            offer.fit = fitOf(placement);
            onGpu = !placement.onCpu();
        } catch (const Error&) {
            offer.precision = runtime.precision == Precision::Auto ? Precision::Int8 : runtime.precision;
        }
        offer.memoryBytes = memoryNeeded(model.shape, offer.precision, onGpu);
        offers.push_back(offer);
    }
    return offers;
}

} // namespace revprobe
