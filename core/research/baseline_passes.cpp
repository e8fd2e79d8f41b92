#include "core/research/baseline_passes.h"

#include "core/base/progress_text.h"
#include "core/research/baselines/cost.h"

#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

/// Summaries of one source that go through the model together.
constexpr std::size_t mostSummaries = 8;

struct Piece {
    const BaselinePass* pass;
    std::vector<Key> versions;
    SourceWork work;
};

std::vector<Piece> missingPieces(const Project& project, Key measurementSet, const std::vector<PassRequest>& requests,
                                 int seed, const Job& job) {
    std::vector<Piece> pieces;
    std::set<std::pair<const BaselinePass*, Key>> seen;
    for (const auto& [pass, versions] : requests) {
        std::map<std::string, std::size_t> pieceOfSource;
        for (const Key version : versions) {
            if (!seen.emplace(pass, version).second ||
                project.research().hasValues(measurementSet, version, storedNameOf(*pass, seed))) {
                continue;
            }
            Document document = project.documents().loadVersion(version).content;
            std::size_t& number = pieceOfSource.try_emplace(document.source, pieces.size()).first->second;
            if (number == pieces.size() || pieces[number].versions.size() == mostSummaries) {
                number = pieces.size();
                pieces.push_back({pass, {}, {document.source, {}, seed, job}});
            }
            const Measurement probed = project.measurements().load(measurementSet, version, {block::paper}).value();
            const auto probabilities = probed.blocks.at(block::paper).column("current_prob");
            pieces[number].versions.push_back(version);
            pieces[number].work.summaries.push_back(
                {std::move(document.summary), probed.tokens, {probabilities.begin(), probabilities.end()}});
        }
    }
    return pieces;
}

} // namespace

std::string storedNameOf(const BaselinePass& pass, int seed) {
    return pass.name + (pass.seeded ? " " + std::to_string(seed) : "");
}

Reader readerOf(Engine& engine, const ModelIdentity& modelIdentity, const RuntimeOptions& runtime, const Job& job) {
    engine.chooseAgain(modelIdentity, runtime, job);
    return {engine.decoder(job), engine.tokenizer()};
}

void runBaselinePasses(Engine& engine, const Project& project, const MeasurementSet& measurementSet,
                       const std::vector<PassRequest>& requests, int seed, const RuntimeOptions& runtime,
                       const Job& job) {
    const std::vector<Piece> pieces = missingPieces(project, measurementSet.key, requests, seed, job);
    if (pieces.empty()) {
        return;
    }
    const Reader reader = readerOf(engine, measurementSet.modelIdentity, runtime, job);
    std::vector<double> costs(pieces.size(), 1);
    if (std::ranges::any_of(pieces, [](const Piece& piece) { return piece.pass->slow; })) {
        const PassCost cost(reader, job);
        std::ranges::transform(pieces, costs.begin(),
                               [&](const Piece& piece) { return cost.seconds(piece.pass->name, piece.work); });
        job.warn(Message("The baselines will take about %1 with %2. What is finished is kept, so you can stop and "
                         "go on later.",
                         durationOf(std::reduce(costs.begin(), costs.end())),
                         shortModelName(measurementSet.modelIdentity.model)));
    }
    const auto steps = [&](std::size_t count) {
        return std::llround(1e6 * std::reduce(costs.data(), costs.data() + count));
    };
    for (std::size_t done = 0; const auto& [pass, versions, work] : pieces) {
        job.report({Message("Computing the baselines"), steps(done++), steps(costs.size()), Progress::Unit::Steps});
        std::vector<std::vector<float>> values;
        try {
            values = pass->run(reader, work);
        } catch (const NoRoomForSource& cause) {
            job.warn(Message("Document %1 and those of its source are left out of a baseline: %2.",
                             project.documents().loadVersion(versions.front()).content.id, cause.message()));
        }
        project.transaction([&] {
            for (std::size_t i = 0; i < values.size(); ++i) {
                project.research().saveValues(measurementSet.key, versions[i], storedNameOf(*pass, seed), values[i]);
            }
        });
    }
}

} // namespace revprobe
