#include "core/research/experiment_run.h"

#include "core/evidence/catalogue.h"
#include "core/nn/known_models.h"
#include "core/research/baselines/catalogue.h"

#include <nlohmann/json.hpp>

namespace revprobe {

using Json = nlohmann::json;

// The member names below are keys of the project format.
// NOLINTBEGIN(readability-identifier-naming): nlohmann_json looks these functions up by name.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunSettings, data, trainedOn, model, revision, precision, method, features, without,
                                   share, split, folds, innerFolds, seed, tune, samplingPairs, content)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Estimates, auprc, auroc, f1, precision, recall, items, positives)

void to_json(Json& json, const Estimate& estimate) {
    json = {estimate.value ? Json(*estimate.value) : Json(), estimate.interval ? Json(*estimate.interval) : Json()};
}

void from_json(const Json& json, Estimate& estimate) {
    estimate = {json.at(0).is_null() ? std::nullopt : std::optional(json[0].get<double>()),
                json.at(1).is_null() ? std::nullopt : std::optional(json[1].get<std::array<double, 2>>())};
}
// NOLINTEND(readability-identifier-naming)

namespace {

/// It holds no text. The labels are kept, because reviews can change those of the project.
Json encode(const TestedPair& pair) {
    Json errors = Json::array();
    for (const Label& label : *pair.document->labels) {
        errors.push_back({label.span.start, label.span.end, label.type});
    }
    std::vector<int> tokens;
    for (const Token& token : pair.tokens) {
        tokens.insert(tokens.end(), {token.id, token.span.start, token.span.end});
    }
    return {{"version", pair.version}, {"group", pair.group},   {"round", pair.round},   {"errors", errors},
            {"tokens", tokens},        {"labels", pair.labels}, {"scores", pair.scores}, {"threshold", pair.threshold}};
}

TestedPair decode(const Project& project, const Json& json) {
    StoredDocument stored = project.documents().loadVersion(json.at("version"));
    stored.content.labels.emplace();
    for (const Json& error : json.at("errors")) {
        stored.content.labels->push_back({{error.at(0), error.at(1)}, error.at(2)});
    }
    TestedPair pair{stored.key, stored.version, std::make_shared<Document>(std::move(stored.content)), json.at("group"),
                    json.at("round")};
    json.at("labels").get_to(pair.labels);
    json.at("scores").get_to(pair.scores);
    json.at("threshold").get_to(pair.threshold);
    const Json& tokens = json.at("tokens");
    for (std::size_t i = 0; i < pair.scores.size(); ++i) {
        pair.tokens.push_back({tokens.at(3 * i), {tokens.at(3 * i + 1), tokens.at(3 * i + 2)}});
    }
    pair.labels.resize(pair.scores.size());
    return pair;
}

} // namespace

std::string RunSettings::modelName() const {
    const KnownModel* known = findKnownModel(model);
    return known != nullptr ? std::string(known->name) : shortModelName(model);
}

Message RunSettings::methodTitle() const {
    const Baseline* baseline = findBaseline(method);
    return baseline != nullptr ? Message(baseline->title) : titleOfClassifier(method);
}

Message RunSettings::variant() const {
    if (const auto group = findFeatureGroup(without)) {
        return Message("without %1", titleOf(*group));
    }
    if (!trainedOn.empty()) {
        return Message("trained on %1", trainedOn);
    }
    return share < 1 ? Message("%1 of the sources", formatPercent(share)) : Message();
}

Message RunSettings::splitTitle() const {
    if (split == "folds") {
        return Message("%1 folds by source", folds);
    }
    return Message(split == "authors"    ? "the authors' protocol, which is optimistic"
                   : split == "transfer" ? "another data set"
                   : split == "file"     ? "the file's own test split"
                                         : "a fifth of the sources");
}

std::string RunSettings::toJson() const {
    return Json(*this).dump(-1, ' ', false, Json::error_handler_t::replace);
}

ExperimentRun ExperimentRun::load(const Project& project, Key key) {
    const auto [settings, bytes] = project.research().loadRun(key);
    try {
        const Json json = Json::from_cbor(bytes);
        ExperimentRun run{
            key, Json::parse(settings), {{}, json.at("featureCount"), json.at("importances")}, json.at("tokens")};
        for (const Json& pair : json.at("pairs")) {
            run.result.pairs.push_back(decode(project, pair));
        }
        return run;
    } catch (const Json::exception&) {
        throw Error("%1: run %2 is damaged.", project.file(), key);
    }
}

Key ExperimentRun::save(const Project& project, const RunSettings& settings, const RunResult& result) {
    Json pairs = Json::array();
    std::ranges::transform(result.pairs, std::back_inserter(pairs), encode);
    std::string bytes;
    Json::to_cbor({{"pairs", std::move(pairs)},
                   {"featureCount", result.featureCount},
                   {"importances", result.importances},
                   {"tokens", estimateTokens(result.pairs, settings.seed)}},
                  bytes);
    return project.research().saveRun(settings.toJson(), bytes);
}

std::vector<ExperimentRun> loadRuns(const Project& project, const Job& job) {
    std::vector<ExperimentRun> runs;
    const std::vector<Key> keys = project.research().runs();
    for (const Key key : keys) {
        job.report({Message("Reading the runs"), std::ssize(runs), std::ssize(keys)});
        runs.push_back(ExperimentRun::load(project, key));
    }
    return runs;
}

} // namespace revprobe
