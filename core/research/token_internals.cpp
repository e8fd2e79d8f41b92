#include "core/research/token_internals.h"

#include "core/evidence/decoder/attention_reading.h"
#include "core/nn/hub/model_source.h"
#include "core/research/baseline_passes.h"

#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

Trajectory::Step stepOf(const FeatureTable& table, int layer, const std::string& feature, std::span<const int> tokens) {
    const auto values = table.column(feature);
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / table.rows();
    double variance = 0;
    for (const float value : values) {
        variance += (value - mean) * (value - mean) / table.rows();
    }
    double own = 0;
    for (const int token : tokens) {
        own += values[token] / static_cast<double>(tokens.size());
    }
    return {layer, feature, static_cast<float>(own),
            variance > 0 ? static_cast<float>((own - mean) / std::sqrt(variance)) : 0};
}

} // namespace

std::vector<Trajectory> trajectoriesOf(const Project& project, const DocumentResult& result,
                                       std::span<const int> tokens) {
    const Measurement probed =
        project.measurements().load(result.measurementSet.value(), result.document.version, {block::paper}).value();
    const FeatureTable& table = probed.blocks.at(block::paper);
    std::vector<Trajectory> all{{Message("Size")}, {Message("Distance moved")}, {Message("Direction kept")}};
    for (int layer = 1; layer <= project.measurements().byKey(*result.measurementSet).modelIdentity.shape.blocks;
         ++layer) {
        const std::vector<std::string> changes = changeNames({layer - 1, layer});
        for (std::size_t i = 0; const std::string& feature : {stateNames(layer)[0], changes[0], changes[1]}) {
            if (table.has(feature)) {
                all[i].steps.push_back(stepOf(table, layer, feature, tokens));
            }
            ++i;
        }
    }
    return all;
}

std::vector<Candidate> candidatesFor(const Project& project, const DocumentResult& result, int token, bool withSource) {
    const Measurement probed =
        project.measurements()
            .load(result.measurementSet.value(), result.document.version, {block::paper, block::candidates})
            .value();
    const FeatureTable& table = probed.blocks.at(block::candidates);
    const std::string side = withSource ? "with" : "without";
    std::vector<Candidate> all;
    for (int place = 1; table.has(side + "_id_" + std::to_string(place)); ++place) {
        all.push_back({static_cast<int>(table.column(side + "_id_" + std::to_string(place))[token]),
                       table.column(side + "_prob_" + std::to_string(place))[token]});
    }
    if (const int id = probed.tokens[token].id; std::ranges::count(all, id, &Candidate::id) == 0) {
        const FeatureTable& features = probed.blocks.at(block::paper);
        const float gained = withSource ? 0 : features.column("delta_prob")[token];
        all.push_back({id, std::max(0.F, features.column("current_prob")[token] - gained)});
    }
    return all;
}

std::optional<Tokenizer> localTokenizer(const ModelIdentity& modelIdentity) {
    const ModelRequest request{modelIdentity.model, modelIdentity.revision, ModelRequest::Files::Tokenizer};
    return isOnDisk(request) ? std::optional(Tokenizer(fetchModel(request).folder / "tokenizer.json")) : std::nullopt;
}

std::vector<std::vector<AttentionLink>> fullAttentionOf(Engine& engine, const Project& project,
                                                        const DocumentResult& result, const RuntimeOptions& runtime,
                                                        const Job& job) {
    const Reader reader =
        readerOf(engine, project.measurements().byKey(result.measurementSet.value()).modelIdentity, runtime, job);
    job.report({Message("Running the model")});
    const std::vector<int> ids = ProbedSummary{{}, result.tokens}.ids();
    const FramedSource framed = reader.frame(result.document.content.source, ids, ids.size());
    std::vector<std::vector<AttentionLink>> all;
    for (const std::vector<float>& row : readSourceAttention(reader.model, {framed.ids, framed.source, {ids}}, job)) {
        all.emplace_back();
        for (int position = framed.source.start; const float weight : row) {
            all.back().push_back(
                {result.tokens[all.size() - 1].span, Anchor::inSource(framed.offsets[position++]), weight});
        }
    }
    return all;
}

} // namespace revprobe
