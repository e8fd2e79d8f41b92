#include "core/engine/engine.h"

#include "core/engine/flag_explainer.h"
#include "core/engine/models.h"
#include "core/evidence/attention_links.h"
#include "core/evidence/decoder/pair_prober.h"
#include "core/evidence/encoder/sentence_reader.h"

namespace revprobe {

struct Engine::Chosen {
    LocalModel files;
    ModelConfig config;
    Placement placement;
    Hardware hardware; ///< As it was before the model took its share.
    int threads = 0;
    std::int64_t memoryLimit = 0;
    std::optional<Tokenizer> tokenizer;
    std::optional<PairProber> prober;
    std::optional<SentenceReader> encoder;

    ModelIdentity identity() const {
        return {files.name, files.revision, std::string(nameOf(placement.precision)), {config.blocks, config.heads}};
    }

    /// The hardware as it would be without this model.
    Hardware freed(Hardware now) const {
        if (prober && placement.onCpu()) {
            now.memory = hardware.memory;
        } else if (prober && !now.gpuMemory.empty()) {
            now.gpuMemory = hardware.gpuMemory;
        }
        return now;
    }
};

Engine::Engine() = default;
Engine::~Engine() = default;

ModelIdentity Engine::choose(const ModelRequest& request, const RuntimeOptions& runtime, const Job& job) {
    const auto configIn = [](const LocalModel& files) { return readModelConfig(files.folder / "config.json"); };
    const auto available = [&] {
        const Hardware now = detectHardware(runtime.device != DeviceChoice::Cpu);
        return chosen_ ? chosen_->freed(now) : now;
    };
    placeModel(configIn(fetchModel({request.name, request.revision, ModelRequest::Files::Config}, job)), runtime,
               available());

    // Again, because a download can take hours, and can bring a newer revision than the cached configuration's.
    auto next = std::make_unique<Chosen>(fetchModel(request, job));
    next->config = configIn(next->files);
    next->hardware = available();
    next->placement = placeModel(next->config, runtime, next->hardware);
    if (isLoaded() && chosen_->files.revision == next->files.revision &&
        chosen_->placement.precision == next->placement.precision &&
        chosen_->placement.blocks == next->placement.blocks) {
        chosen_->files = next->files;
    } else {
        chosen_ = std::move(next);
    }
    chosen_->threads = runtime.threads;
    chosen_->memoryLimit = runtime.memoryLimit;
    return chosen_->identity();
}

void Engine::chooseAgain(const ModelIdentity& identity, RuntimeOptions runtime, const Job& job) {
    runtime.precision = parsePrecision(identity.precision);
    if (choose({identity.model, identity.revision}, runtime, job).revision != identity.revision) {
        throw Error("%1: the model's weights have changed since the pairs were probed. Probe them again.",
                    identity.model);
    }
}

void Engine::load(int depth, const Job& job) {
    const Tokenizer& words = tokenizer();
    // The setting belongs to the calling thread, and the window starts one for each task.
    useThreads(chosen_->threads);
    if (chosen_->prober) {
        return;
    }
    const Placement& placement = chosen_->placement;
    if (placement.streamedBlocks() > 0) {
        job.warn(Message("The model does not fit in memory: %1 of its %2 layers are read from disk for every batch.",
                         placement.streamedBlocks(), chosen_->config.blocks));
    }
    chosen_->prober.emplace(
        LanguageModel::load(chosen_->files.folder, chosen_->config, placement, chosen_->files.revision, job, depth),
        words);
}

SentenceReader& Engine::encoder(const Job& job) {
    if (!chosen_->encoder) {
        const LocalModel files = fetchModel(encoderFor(chosen_->files.name), job);
        if (files.revision != encoderRevision && files.revision != encoderFolderHash) {
            throw Error("%1 is not a copy of %2 at revision %3. Copy the folder that `fetch --list` prints.",
                        files.name, encoderModel, encoderRevision);
        }
        Tokenizer words(files.folder / "tokenizer.json");
        chosen_->encoder.emplace(EncoderPass(files.folder, chosen_->placement, files.revision, job), std::move(words));
    }
    return *chosen_->encoder;
}

void Engine::addEncoder(const Document& document, const SourceIds& sources, Measurement& measurement, const Job& job) {
    if (sources.contains(source_id::encoder)) {
        encoder(job).read(document.source, document.summary, measurement, job);
    }
}

PairProber& Engine::prober(const SourceIds& sources, const Job& job) {
    tokenizer();
    // First, so that the memory which converting it takes is free again before the decoder comes.
    if (sources.contains(source_id::encoder)) {
        useThreads(chosen_->threads);
        encoder(job);
    }
    load(depthFor(chosen_->config, sources), job);
    chosen_->prober->start(sources, job, sourceCacheRoom(chosen_->config, chosen_->placement, chosen_->memoryLimit));
    return *chosen_->prober;
}

const LanguageModel& Engine::decoder(const Job& job) {
    load(0, job);
    return chosen_->prober->prober().model();
}

const Tokenizer& Engine::tokenizer() {
    if (!chosen_) {
        throw std::logic_error("No model has been chosen");
    }
    if (!chosen_->tokenizer) {
        chosen_->tokenizer.emplace(chosen_->files.folder / "tokenizer.json");
    }
    return *chosen_->tokenizer;
}

bool Engine::isLoaded() const {
    return chosen_ && chosen_->prober;
}

void Engine::unload() {
    chosen_.reset();
}

std::vector<Flag> CheckedPair::explainedFlags(float at, const Lexicon& lexicon) const {
    return FlagExplainer(*this, lexicon, attention, [this] { return tokenExplainer; }).explainedFlags(at);
}

CheckedPair Engine::check(const Document& document, const Detector& detector, const Job& job, const Lexicon& lexicon) {
    const StoredDocument pair{.content = document, .alerts = findAlerts(document.source, document.summary)};
    if (pair.alerts.preventChecking()) {
        return {{pair}};
    }
    const SourceIds sources = detector.sources();
    if (!chosen_ || !detector.refusal(chosen_->identity()).empty()) {
        const ModelIdentity& needed = detector.modelIdentity;
        const RuntimeOptions runtime{.grounded = needOwnRows(sources)};
        if (const Message refusal = detector.refusal(choose({needed.model, needed.revision}, runtime, job));
            !refusal.empty()) {
            throw Error(refusal);
        }
    }

    Measurement measurement;
    const auto keep = [&](Measurement measured) { measurement = std::move(measured); };
    const auto refuse = [](const Message& cause) { throw Error("The pair cannot be checked: %1.", cause); };
    PairProber& decoding = prober(sources, job);
    decoding.add(document.source, {{document.summary, keep, refuse}});
    decoding.flush();
    addEncoder(document, sources, measurement, job);

    const int windows = measurement.windows;
    auto attention = attentionIn(measurement);
    const Example example = Example::of(document, std::move(measurement), sources, lexicon);
    CheckedPair scored{example.scoredAs(detector.score(detector.classifier, example)), std::move(attention),
                       TokenExplainer(detector, detector.classifier, example)};
    scored.document = pair;
    scored.windows = windows;
    scored.comparison = compareFacts(document.source, document.summary, lexicon);
    return scored;
}

} // namespace revprobe
