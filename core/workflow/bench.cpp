#include "core/workflow/bench.h"

#include "core/corpus/reader.h"
#include "core/model/known_models.h"
#include "core/probe/pair_prober.h"
#include "core/workflow/models.h"

namespace revprobe {
namespace {

void probeRecords(BenchmarkResult& result, PairProber& prober, const std::vector<Record>& records, const Job& job) {
    std::map<std::string_view, std::vector<PairProber::Summary>> bySource;
    for (const Record& record : records) {
        bySource[record.document.source].push_back(
            {record.document.summary, [&](const Measurement&) { ++result.pairs; },
             [&](const Message& cause) { job.warn(Message("Line %1 was not probed: %2.", record.line, cause)); }});
    }
    prober.onBatch = [&](std::span<const Passage> passages) {
        for (const Passage& passage : passages) {
            result.multiplyAdds += floorMultiplyAdds(prober.prober().model().config(), passage,
                                                     static_cast<int>(prober.prober().bare().size()));
        }
        job.report({Message("Probing"), result.pairs, std::ssize(records)});
    };
    for (const auto& [source, summaries] : bySource) {
        prober.add(source, summaries);
    }
    prober.flush();
}

BenchmarkResult benchmarkFile(const BenchOptions& options, const Job& job) {
    std::vector<Record> records = readCorpus(options.pairsFile, job);
    if (options.pairs > 0 && options.pairs < records.size()) {
        records.resize(options.pairs);
    }
    const ModelRequest request{resolveModelName(options.model)};
    fetchModel(request, job);
    BenchmarkResult result;
    std::optional<PairProber> prober;
    result.loadSeconds = secondsTaken([&] {
        const PreparedModel model = prepareModel(request, options.engine, job);
        result.placement = model.placement;
        prober.emplace(model.load(job), model.tokenizer(), job);
    });
    result.probeSeconds = secondsTaken([&] { probeRecords(result, *prober, records, job); });
    prober.reset();
    result.finish();
    return result;
}

BenchmarkResult benchmarkRandomTokens(const BenchOptions& options, const Job& job) {
    SyntheticWork work = options.synthetic;
    work.pairs = options.pairs > 0 ? options.pairs : 10;
    if (!options.randomWeights) {
        const PreparedModel model = prepareModel({resolveModelName(options.model)}, options.engine, job);
        return benchmarkSynthetic([&] { return model.load(job); }, work, job);
    }
    const KnownModel* known = findKnownModel(options.model);
    if (known == nullptr) {
        throw Error("Random weights need a listed model, and \"%1\" is not one.", options.model);
    }
    useThreads(options.engine.threads);
    const Placement placement = placeModel(known->shape, options.engine);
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
