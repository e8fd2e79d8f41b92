#include "core/research/grid.h"

#include "core/base/files.h"
#include "core/detector/booster.h"
#include "core/evidence/catalogue.h"
#include "core/evidence/feature_sets.h"
#include "core/formats/encoding.h"
#include "core/formats/json_fields.h"
#include "core/research/baselines/catalogue.h"
#include "core/text/words.h"

#include <set>
#include <utility>

namespace revprobe {

namespace resources {
std::string_view paperGrid();
} // namespace resources

namespace {

using Json = nlohmann::ordered_json;
using Names = std::vector<std::string>;

void addOnce(Names& names, const std::string& name) {
    if (std::ranges::count(names, name) == 0) {
        names.push_back(name);
    }
}

/// One name or a list of them.
Names namesIn(const Json& value, std::string_view key) {
    Names names;
    for (const Json& each : value.is_array() || value.is_null() ? value : Json::array({value})) {
        if (!each.is_string() || each.get_ref<const std::string&>().empty()) {
            throw Error("\"%1\" must be a name or a list of names", key);
        }
        addOnce(names, each);
    }
    return names;
}

void takeChoices(JsonFields& fields, const char* key, const Names& known, Names& chosen) {
    const Json value = fields.take(key);
    if (value.is_null()) {
        return;
    }
    chosen.clear();
    for (const std::string& name : namesIn(value, key)) {
        if (std::ranges::count(known, foldCase(name)) == 0) {
            std::string all;
            std::ranges::for_each(known, [&](const std::string& each) { all += (all.empty() ? "" : ", ") + each; });
            throw Error("in \"%1\", \"%2\" is not one of %3", key, name, all);
        }
        addOnce(chosen, foldCase(name));
    }
    if (chosen.empty()) {
        throw Error("\"%1\" is empty", key);
    }
}

std::optional<int> takeCount(JsonFields& fields, const char* key, int least, int most) {
    const auto count = fields.takeInteger(key);
    if (count && (*count < least || *count > most)) {
        throw Error("\"%1\" must be from %2 to %3", key, least, most);
    }
    return count ? std::optional(static_cast<int>(*count)) : std::nullopt;
}

std::vector<Grid::DataSet> dataSetsIn(const Json& value, const std::filesystem::path& folder) {
    std::vector<Grid::DataSet> sets;
    const auto add = [&](const std::string& name, const Names& files) {
        if (files.empty() || name.empty() || std::ranges::count(sets, name, &Grid::DataSet::name) > 0) {
            throw Error("in \"data\", each set needs a name of its own and a file");
        }
        sets.push_back({name});
        std::ranges::transform(files, std::back_inserter(sets.back().files),
                               [&](const auto& file) { return folder / file; });
    };
    if (value.is_object()) {
        for (const auto& [name, files] : value.items()) {
            add(name, namesIn(files, "data"));
        }
    } else {
        for (const std::string& file : namesIn(value, "data")) {
            add(std::filesystem::path(file).stem().string(), {file});
        }
    }
    return sets.empty() ? Grid().data : sets;
}

std::vector<double> sharesIn(const Json& value) {
    std::set<double> shares;
    for (const Json& share : value) {
        if (!value.is_array() || !share.is_number() || share <= 0 || share > 1) {
            throw Error("\"learning_curve\" must be a list of shares above 0 and up to 1");
        }
        shares.insert(share.get<double>());
    }
    shares.erase(1);
    return {shares.begin(), shares.end()};
}

void takeSeeds(JsonFields& fields, Grid& grid) {
    grid.seed = takeCount(fields, "seed", 0, INT32_MAX).value_or(grid.seed);
    const Json value = fields.take("seeds");
    std::vector<int> seeds;
    for (const Json& seed : value) {
        if (!value.is_array() || !seed.is_number_unsigned() || seed > INT32_MAX ||
            std::ranges::count(seeds, seed.get<int>()) > 0) {
            throw Error("\"seeds\" must be a list of different whole numbers");
        }
        seeds.push_back(seed);
    }
    if (!seeds.empty()) {
        grid.seed = seeds.front();
        grid.moreSeeds.assign(seeds.begin() + 1, seeds.end());
    }
}

void takeOwnInputs(JsonFields& fields, const std::filesystem::path& folder, Grid& grid) {
    grid.controls = fields.takeBoolean("controls").value_or(true);
    takeChoices(fields, "groups", featureGroupKeys(), grid.groups);
    const Names extra = namesIn(fields.take("extra_features"), "extra_features");
    const Json systems = fields.take("predictions");
    if (extra.size() > 1 ||
        (!systems.is_null() && (!systems.is_object() || !std::ranges::all_of(systems, &Json::is_string)))) {
        throw Error("\"extra_features\" is one file, and \"predictions\" gives one for each name");
    }
    if (const auto entities = fields.takeText("entities")) {
        grid.entities = folder / *entities;
    }
    grid.extraFeatures = extra.empty() ? std::filesystem::path() : folder / extra.front();
    for (const auto& [name, file] : systems.items()) {
        grid.predictions.push_back({name, {folder / file.get<std::string>()}});
    }
}

Grid gridOf(JsonFields fields, const std::filesystem::path& folder) {
    Grid grid{dataSetsIn(fields.take("data"), folder), namesIn(fields.take("models"), "models"),
              namesIn(fields.take("main_models"), "main_models")};
    for (Names* models : {&grid.models, &grid.mainModels}) {
        for (std::string& model : *models) {
            model = std::filesystem::is_directory(folder / model) ? (folder / model).string() : model;
        }
    }
    Names chosen;
    takeChoices(fields, "precision", {"auto", "float32", "bfloat16", "int8"}, chosen);
    grid.precision = chosen.empty() ? std::nullopt : std::optional(parsePrecision(chosen.back()));
    takeChoices(fields, "features", featureSetNames(), grid.features);
    takeChoices(fields, "protocol", {"sources", "authors", "masked"}, chosen);
    if (std::erase(chosen, "masked") > 0) {
        grid.setMasked(true);
    }
    grid.authorsProtocol = chosen == Names{"authors"};
    takeChoices(fields, "classifiers", classifierNames(), grid.classifiers);
    for (const std::string& name : namesIn(fields.take("baselines"), "baselines")) {
        std::ranges::for_each(baselinesNamed(foldCase(name)), [&](const auto& key) { addOnce(grid.baselines, key); });
    }
    grid.samplingPairs = takeCount(fields, "sampling_pairs", 2, INT32_MAX);
    takeSeeds(fields, grid);
    takeOwnInputs(fields, folder, grid);
    grid.folds = takeCount(fields, "folds", 2, 1000);
    grid.innerFolds = takeCount(fields, "inner_folds", 2, 5).value_or(grid.innerFolds);
    grid.tune = fields.takeBoolean("tune").value_or(false);
    grid.ablations = fields.takeBoolean("ablations").value_or(false);
    grid.learningCurve = sharesIn(fields.take("learning_curve"));
    grid.transfer = fields.takeBoolean("transfer").value_or(false);
    if (const Json rest = Json::parse(fields.rest()); !rest.empty()) {
        throw Error("\"%1\" is no setting of an experiment", rest.begin().key());
    }
    if (grid.transfer && grid.data.size() < 2) {
        throw Error("\"transfer\" needs two sets in \"data\"");
    }
    if (grid.authorsProtocol && grid.folds) {
        throw Error("the authors' protocol has a split of its own, so \"folds\" cannot be set");
    }
    return grid;
}

} // namespace

std::string Grid::mainFeatures() const {
    const bool masked =
        std::ranges::none_of(features, [](const std::string& set) { return isPaperSet(set) && !isMaskedSet(set); });
    std::string main = features.back();
    for (const std::string& name : featureSetNames()) {
        main = isPaperSet(name) && isMaskedSet(name) == masked && std::ranges::count(features, name) > 0 ? name : main;
    }
    const std::string largest = masked ? maskedSet(largestPaperSet) : largestPaperSet;
    return std::ranges::count(features, largest) > 0 ? largest : main;
}

void Grid::setMasked(bool masked) {
    if (masked && std::ranges::none_of(features, isPaperSet)) {
        throw Error("only the paper's feature sets can be masked");
    }
    for (const std::string& set : std::exchange(features, {})) {
        addOnce(features, masked && isPaperSet(set) ? maskedSet(set) : unmaskedSet(set));
    }
}

std::string Grid::toJson() const {
    Json json;
    for (const auto& [name, files] : data) {
        for (const std::filesystem::path& file : files) {
            json["data"][name].push_back(std::filesystem::absolute(file).string());
        }
    }
    const auto orNull = [](std::optional<int> count) { return count ? Json(*count) : Json(); };
    json.update({{"models", models},
                 {"main_models", mainModels},
                 {"precision", precision ? Json(nameOf(*precision)) : Json()},
                 {"features", features},
                 {"classifiers", classifiers},
                 {"baselines", baselines},
                 {"sampling_pairs", orNull(samplingPairs)},
                 {"protocol", authorsProtocol ? "authors" : "sources"},
                 {"seed", seed},
                 {"folds", orNull(folds)},
                 {"inner_folds", innerFolds},
                 {"tune", tune},
                 {"ablations", ablations},
                 {"learning_curve", learningCurve},
                 {"transfer", transfer},
                 {"controls", controls}});
    if (!moreSeeds.empty()) {
        json["seeds"] = moreSeeds;
        json["seeds"].insert(json["seeds"].begin(), seed);
    }
    if (!groups.empty()) {
        json["groups"] = groups;
    }
    if (!entities.empty()) {
        json["entities"] = std::filesystem::absolute(entities).string();
    }
    if (!extraFeatures.empty()) {
        json["extra_features"] = std::filesystem::absolute(extraFeatures).string();
    }
    for (const auto& [name, files] : predictions) {
        json["predictions"][name] = std::filesystem::absolute(files.front()).string();
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Grid Grid::read(const std::filesystem::path& file) {
    return file == "paper" && !std::filesystem::is_regular_file(file) ? parse(paperGridText(), file)
                                                                      : parse(decodeToUtf8(readFile(file)), file);
}

Grid Grid::parse(std::string_view text, const std::filesystem::path& file) {
    constexpr int deepest = 4;
    const auto shallow = [](int depth, Json::parse_event_t, Json&) {
        return depth <= deepest ? true : throw Error("it is nested too deeply for an experiment");
    };
    try {
        Json json = Json::parse(text, shallow, true, true);
        if (!json.is_object()) {
            throw Error("an experiment is one JSON object");
        }
        return gridOf(JsonFields(std::move(json)), file.parent_path());
    } catch (const Json::parse_error& error) {
        const std::string_view before = text.substr(0, std::max<std::size_t>(1, error.byte) - 1);
        throw Error("%1, line %2: not valid JSON.", file, 1 + std::ranges::count(before, '\n'));
    } catch (const Json::exception&) {
        throw Error("%1: a number is out of range.", file);
    } catch (const Error& error) {
        throw Error("%1: %2.", file, error.message());
    }
}

std::string_view paperGridText() {
    return resources::paperGrid();
}

} // namespace revprobe
