#include "core/workflow/research/trial.h"

#include "core/baselines/catalogue.h"
#include "core/features/catalogue.h"
#include "core/model/known_models.h"

#include <nlohmann/json.hpp>

namespace revprobe {

using Json = nlohmann::json;

// The member names below are keys of the project format.
// NOLINTBEGIN(readability-identifier-naming): nlohmann_json looks these functions up by name.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrialSettings, data, trainedOn, model, revision, precision, method, features,
                                   without, share, split, folds, innerFolds, seed, tune, samplingPairs, content)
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

std::string TrialSettings::modelName() const {
    const KnownModel* known = findKnownModel(model);
    return known != nullptr ? std::string(known->name) : shortModelName(model);
}

Message TrialSettings::methodTitle() const {
    const Baseline* baseline = findBaseline(method);
    return baseline != nullptr ? Message(baseline->title) : titleOfClassifier(method);
}

Message TrialSettings::variant() const {
    if (const auto group = findFeatureGroup(without)) {
        return Message("without %1", titleOf(*group));
    }
    if (!trainedOn.empty()) {
        return Message("trained on %1", trainedOn);
    }
    return share < 1 ? Message("%1 of the sources", formatPercent(share)) : Message();
}

Message TrialSettings::splitTitle() const {
    if (split == "folds") {
        return Message("%1 folds by source", folds);
    }
    return Message(split == "authors"    ? "the authors' protocol, which is optimistic"
                   : split == "transfer" ? "another data set"
                   : split == "file"     ? "the file's own test split"
                                         : "a fifth of the sources");
}

std::string TrialSettings::toJson() const {
    return Json(*this).dump(-1, ' ', false, Json::error_handler_t::replace);
}

Trial Trial::load(const Project& project, Key key) {
    const auto [settings, bytes] = project.research().loadTrial(key);
    try {
        const Json json = Json::from_cbor(bytes);
        Trial trial{
            key, Json::parse(settings), {{}, json.at("featureCount"), json.at("importances")}, json.at("tokens")};
        for (const Json& pair : json.at("pairs")) {
            trial.result.pairs.push_back(decode(project, pair));
        }
        return trial;
    } catch (const Json::exception&) {
        throw Error("%1: run %2 is damaged.", project.file(), key);
    }
}

Key Trial::save(const Project& project, const TrialSettings& settings, const TrialResult& result) {
    Json pairs = Json::array();
    std::ranges::transform(result.pairs, std::back_inserter(pairs), encode);
    std::string bytes;
    Json::to_cbor({{"pairs", std::move(pairs)},
                   {"featureCount", result.featureCount},
                   {"importances", result.importances},
                   {"tokens", estimateTokens(result.pairs, settings.seed)}},
                  bytes);
    return project.research().saveTrial(settings.toJson(), bytes);
}

std::vector<Trial> loadTrials(const Project& project, const Job& job) {
    std::vector<Trial> trials;
    const std::vector<Key> keys = project.research().trials();
    for (const Key key : keys) {
        job.report({Message("Reading the runs"), std::ssize(trials), std::ssize(keys)});
        trials.push_back(Trial::load(project, key));
    }
    return trials;
}

} // namespace revprobe
