#include "core/research/bench.h"

#include "core/engine/built_in.h"
#include "core/engine/engine.h"
#include "core/engine/models.h"
#include "core/evidence/decoder/pair_prober.h"
#include "core/evidence/feature_sets.h"
#include "core/formats/reader.h"
#include "core/nn/known_models.h"

namespace revprobe {
namespace {

/// `finish` is timed too.
BenchmarkResult probeRecords(PairProber& prober, double loadSeconds, const std::vector<Record>& records,
                             const std::function<void(const Document&, Measurement)>& finish, const Job& job) {
    int pairs = 0;
    std::map<std::string_view, std::vector<PairProber::Summary>> bySource;
    for (const Record& record : records) {
        const auto measured = [&](Measurement measurement) {
            finish(record.document, std::move(measurement));
            ++pairs;
        };
        const auto refused = [&](const Message& cause) {
            throw Error("The pair of line %1 cannot be probed: %2.", record.line, cause);
        };
        bySource[record.document.source].push_back({record.document.summary, measured, refused});
    }
    BenchmarkRecorder recorder(prober.prober(), loadSeconds);
    prober.onBatch = [&](std::span<const Prompt> prompts) {
        recorder.afterBatch(prompts);
        job.report({Message("Probing"), pairs, std::ssize(records)});
    };
    for (const auto& [source, summaries] : bySource) {
        prober.add(source, summaries);
    }
    prober.flush();
    BenchmarkResult result = recorder.result();
    result.pairs = pairs; // A pair that is read in windows is in several passages.
    return result;
}

BenchmarkResult benchmarkFile(const BenchOptions& options, const Job& job) {
    std::vector<Record> records = readCorpus(options.pairsFile, job);
    if (options.pairs > 0 && options.pairs < records.size()) {
        records.resize(options.pairs);
    }
    const std::string model = resolveModelName(options.model);
    const Detector* detector = options.featureSet.empty() ? shippedDetectorFor(model) : nullptr;
    std::string featureSet = options.featureSet.empty() ? largestPaperSet : options.featureSet;
    ModelRequest request{model};
    if (detector != nullptr) {
        featureSet = detector->featureSet;
        request.revision = detector->modelIdentity.revision;
    }
    const SourceIds sources = sourcesOfSet(featureSet);
    fetchModel(request, job);
    if (sources.contains(source_id::encoder)) {
        fetchModel(encoderFor(model), job);
    }

    Engine engine;
    PairProber* prober = nullptr;
    const double loadSeconds = secondsTaken([&] {
        engine.choose(request, options.runtime, job);
        prober = &engine.prober(sources, job);
    });
    const auto finish = [&](const Document& document, Measurement measurement) {
        engine.addEncoder(document, sources, measurement, job);
        if (detector != nullptr) {
            detector->score(detector->classifier,
                            Example::of(document, std::move(measurement), sources, Lexicon::builtIn()));
        }
    };
    BenchmarkResult result = probeRecords(*prober, loadSeconds, records, finish, job);
    result.features = featureSet;
    return result;
}

BenchmarkResult benchmarkRandomTokens(const BenchOptions& options, const Job& job) {
    SyntheticWork work = options.synthetic;
    work.pairs = options.pairs > 0 ? options.pairs : 10;
    if (!options.randomWeights) {
        Engine engine;
        engine.choose({resolveModelName(options.model)}, options.runtime, job);
        return benchmarkSynthetic([&] { return engine.decoder(job); }, work, job);
    }
    const KnownModel* known = findKnownModel(options.model);
    if (known == nullptr) {
        throw Error("Random weights need a listed model, and \"%1\" is not one.", options.model);
    }
    useThreads(options.runtime.threads);
    const Placement placement = placeModel(known->shape, options.runtime);
    return benchmarkSynthetic([&] { return LanguageModel::random(known->shape, placement, job); }, work, job);
}

} // namespace

BenchmarkResult runBenchmark(const BenchOptions& options, const Job& job) {
    BenchmarkResult result =
        options.pairsFile.empty() ? benchmarkRandomTokens(options, job) : benchmarkFile(options, job);
    result.model = options.model;
    return result;
}

} // namespace revprobe
