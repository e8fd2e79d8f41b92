#include "core/research/experiment_run.h"

#include "core/evidence/catalogue.h"
#include "core/evidence/feature_sets.h"
#include "core/formats/csv_writer.h"
#include "core/nn/known_models.h"
#include "core/research/baselines/catalogue.h"
#include "core/workflow/results.h"

#include <nlohmann/json.hpp>

namespace revprobe {

using Json = nlohmann::json;

// The member names below are keys of the project format.
// NOLINTBEGIN(readability-identifier-naming): nlohmann_json looks these functions up by name.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunSettings, data, trainedOn, model, revision, precision, method, features, without,
                                   share, split, folds, innerFolds, seed, tune, samplingPairs, content)

void to_json(Json& json, const Estimate& estimate) {
    json = {estimate.value ? Json(*estimate.value) : Json(), estimate.interval ? Json(*estimate.interval) : Json()};
}

void from_json(const Json& json, Estimate& estimate) {
    estimate = {json.at(0).is_null() ? std::nullopt : std::optional(json[0].get<double>()),
                json.at(1).is_null() ? std::nullopt : std::optional(json[1].get<std::array<double, 2>>())};
}
// NOLINTEND(readability-identifier-naming)

namespace {

RunSettings settingsIn(const std::string& text) {
    const Json json = Json::parse(text);
    RunSettings settings = json;
    settings.choice = json.value("choice", "");
    settings.repeat = json.value("repeat", false);
    return settings;
}

/// Runs are stored with their intervals, some from before too few sources ruled those out.
void dropThinIntervals(ExperimentRun& run) {
    std::set<int> sources;
    std::ranges::transform(run.result.pairs, std::inserter(sources, sources.end()), &ScoredPair::group);
    Metrics& all = run.tokens;
    for (Estimate* estimate : {&all.auprc, &all.auroc, &all.f1, &all.precision, &all.recall}) {
        if (sources.size() < fewestSources && estimate->value) {
            *estimate = {estimate->value, {}, true};
        }
    }
}

Json encode(const Metrics& metrics) {
    return {{"auprc", metrics.auprc},         {"auroc", metrics.auroc},   {"f1", metrics.f1},
            {"precision", metrics.precision}, {"recall", metrics.recall}, {"items", metrics.items},
            {"positives", metrics.positives}};
}

Metrics decodeMetrics(const Json& json) {
    return {json.at("auprc"),  json.at("auroc"), json.at("f1"),       json.at("precision"),
            json.at("recall"), json.at("items"), json.at("positives")};
}

/// Whether the project would now give the tested version other errors, or leave out other tokens.
bool hasOlderLabels(const ScoredPair& tested, const DocumentResult& now) {
    const auto errorsOf = [](const ScoredPair& pair) {
        std::multiset<std::pair<Span, std::string>> errors;
        for (const Label& label : *pair.document.content.labels) {
            errors.emplace(label.span, label.type);
        }
        return errors;
    };
    if (now.document.version != tested.document.version || !now.document.content.labels ||
        errorsOf(now) != errorsOf(tested)) {
        return true;
    }
    ScoredPair underNewDoubts = tested;
    underNewDoubts.unsure = now.unsure;
    const bool leftOutThen = now.unsure.empty() && tested.reviewed && tested.tokens.size() < now.tokens.size() &&
                             std::ranges::includes(now.tokens, tested.tokens, {}, &Token::span, &Token::span);
    return leftOutThen || underNewDoubts.withoutUnsure().tokens.size() < tested.tokens.size();
}

/// It holds no text. The labels are kept, because reviews can change those of the project.
Json encode(const ScoredPair& pair) {
    Json errors = Json::array();
    for (const Label& label : *pair.document.content.labels) {
        errors.push_back({label.span.start, label.span.end, label.type});
    }
    std::vector<int> tokens;
    for (const Token& token : pair.tokens) {
        tokens.insert(tokens.end(), {token.id, token.span.start, token.span.end});
    }
    return {{"version", pair.document.version},
            {"group", pair.group},
            {"round", pair.fold.value_or(0)},
            {"errors", errors},
            {"tokens", tokens},
            {"labels", pair.labels},
            {"scores", pair.scores},
            {"threshold", pair.threshold},
            {"reviewed", pair.reviewed}};
}

ScoredPair decode(const Project& project, const Json& json) {
    StoredDocument stored = project.documents().loadVersion(json.at("version"));
    stored.content.labels.emplace();
    for (const Json& error : json.at("errors")) {
        stored.content.labels->push_back({{error.at(0), error.at(1)}, error.at(2)});
    }
    ScoredPair pair{.document = std::move(stored),
                    .reviewed = json.value("reviewed", false),
                    .fold = json.at("round").get<int>(),
                    .group = json.at("group")};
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

bool RunSettings::isControl() const {
    return method == wordMatchingMethod || features == sourceBlindSet;
}

Message RunSettings::methodTitle() const {
    if (isImported()) {
        return Message("%1", method.substr(importedPrefix.size()));
    }
    if (method == wordMatchingMethod) {
        return Message("Word matching");
    }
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
    return Message(split == "authors"    ? translatable("the authors' protocol, which is optimistic")
                   : split == "transfer" ? translatable("another data set")
                   : split == "file"     ? translatable("the file's own test split")
                                         : translatable("a fifth of the sources"));
}

std::string RunSettings::toJson() const {
    Json json = *this;
    // The text identifies a run, so these two keys are left out where older releases had none.
    if (!choice.empty()) {
        json["choice"] = choice;
    }
    if (repeat) {
        json["repeat"] = true;
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Message RunSettings::title() const {
    return titleBeside({.split = split, .folds = folds, .seed = -1});
}

Message RunSettings::titleBeside(const RunSettings& other) const {
    Message title = methodTitle();
    for (const auto& [differs, part] :
         {std::pair{features != other.features && !features.empty(), Message("%1", features)},
          {choice != other.choice && !choice.empty(), Message("%1", choice)},
          {!variant().empty(), variant()},
          {model != other.model, Message("%1", modelName())},
          {model == other.model && precision != other.precision, Message("%1", precision)},
          {data != other.data, Message("%1", data)},
          {split != other.split || folds != other.folds, splitTitle()},
          {tune && !other.tune, Message("tuned")},
          {seed != other.seed, Message("seed %1", seed)}}) {
        title = differs ? Message("%1, %2", title, part) : title;
    }
    return title;
}

RunSettings RunSettings::load(const Project& project, Key run) {
    try {
        return settingsIn(project.research().loadRun(run).first);
    } catch (const Json::exception&) {
        throw Error("%1: run %2 is damaged.", project.file(), run);
    }
}

ExperimentRun ExperimentRun::load(const Project& project, Key key) {
    const auto [settings, bytes] = project.research().loadRun(key);
    try {
        const Json json = Json::from_cbor(bytes);
        ExperimentRun run{key,
                          settingsIn(settings),
                          {{}, json.at("featureCount"), json.at("importances")},
                          decodeMetrics(json.at("tokens"))};
        for (const Json& pair : json.at("pairs")) {
            run.result.pairs.push_back(decode(project, pair));
            const ScoredPair& tested = run.result.pairs.back();
            run.stale = run.stale || hasOlderLabels(tested, DocumentResult::loadLabelled(project, tested.document.key));
        }
        dropThinIntervals(run);
        run.tokens = withLabelsOf(run.result.pairs, run.tokens);
        if (!json.at("pairs").empty() && !json.at("pairs").front().contains("reviewed")) {
            run.tokens.reviewed.reset();
        }
        return run;
    } catch (const Json::exception&) {
        throw Error("%1: run %2 is damaged.", project.file(), key);
    }
}

Key ExperimentRun::save(const Project& project, const RunSettings& settings, const RunResult& result) {
    Json pairs = Json::array();
    std::ranges::transform(result.pairs, std::back_inserter(pairs),
                           [](const ScoredPair& pair) { return encode(pair); });
    std::string bytes;
    Json::to_cbor({{"pairs", std::move(pairs)},
                   {"featureCount", result.featureCount},
                   {"importances", result.importances},
                   {"tokens", encode(estimateTokens(result.pairs, settings.seed))}},
                  bytes);
    Key key = 0;
    project.transaction([&] {
        // A run holds its pairs' tokens, which must not come back after a deletion.
        for (const ScoredPair& pair : result.pairs) {
            project.documents().requireVersion(pair.document.version);
        }
        key = project.research().saveRun(settings.toJson(), bytes);
    });
    return key;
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

void writeTokenScores(const std::vector<ExperimentRun>& runs, std::ostream& out) {
    CsvWriter csv(out);
    for (const char* name : {"run", "data", "model", "method", "features", "variant", "choice", "split", "seed", "doc",
                             "group", "round", "start", "end", "label", "score", "threshold"}) {
        csv.text(name);
    }
    csv.endRow();
    for (const ExperimentRun& run : runs) {
        const RunSettings& is = run.settings;
        const std::string model = is.modelName();
        const std::string variant = is.isPlain() ? "" : is.variant().text();
        for (const ScoredPair& pair : run.result.pairs) {
            for (std::size_t token = 0; token < pair.scores.size(); ++token) {
                csv.integer(run.key)
                    .text(is.data)
                    .text(model)
                    .text(is.method)
                    .text(is.features)
                    .text(variant)
                    .text(is.choice)
                    .text(is.split)
                    .integer(is.seed);
                csv.text(pair.document.content.id).integer(pair.group).integer(pair.fold.value_or(0));
                csv.integer(pair.tokens[token].span.start).integer(pair.tokens[token].span.end);
                csv.integer(pair.labels[token] ? 1 : 0).number(pair.scores[token]).number(pair.threshold).endRow();
            }
        }
    }
}

Message labelsOfRuns(const std::vector<ExperimentRun>& runs) {
    const auto reviewed = [](const ExperimentRun& run) { return run.tokens.reviewed; };
    Message used(translatable("Labels: as imported or edited."));
    if (std::ranges::count(runs, std::optional<int>(), reviewed) > 0) {
        used = Metrics().labelsUsed();
    } else if (std::ranges::count(runs, 0, reviewed) < std::ssize(runs)) {
        used = Message("Labels: as reviewed where signed off, else as imported or edited.");
    }
    const auto stale = std::ranges::count(runs, true, &ExperimentRun::stale);
    return stale > 0 ? Message("%1 Stale runs, whose labels have changed since: %2.", used, stale) : used;
}

} // namespace revprobe
