#include "core/detector/detector_file.h"

#include "core/base/digest.h"
#include "core/base/files.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace revprobe {
namespace {

// NOLINTBEGIN(readability-identifier-naming): nlohmann_json looks these functions up by name.
template <typename T, typename = void>
struct Serializer : nlohmann::adl_serializer<T> {};

/// The library would cast any floating-point number to an integer, which is undefined for most.
template <std::integral T>
struct Serializer<T> : nlohmann::adl_serializer<T> {
    static void from_json(const auto& stored, T& value) {
        if (stored.is_number_float()) {
            throw Error("its structure is broken");
        }
        nlohmann::adl_serializer<T>::from_json(stored, value);
    }
};

/// nlohmann_json 3.12 converts a std::optional only when told how.
template <typename T>
struct Serializer<std::optional<T>> {
    template <typename Stored>
    static void to_json(Stored& stored, const std::optional<T>& value) {
        stored = value ? Stored(*value) : Stored();
    }
    static void from_json(const auto& stored, std::optional<T>& value) {
        value = stored.is_null() ? std::nullopt : std::optional(stored.template get<T>());
    }
};
// NOLINTEND(readability-identifier-naming)

} // namespace

using Json = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, double,
                                  std::allocator, Serializer>;

// The member names in these macros are the format's keys: renaming one needs a new format version.
// NOLINTBEGIN(readability-identifier-naming): nlohmann_json looks these functions up by name.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LayerPlan, blocks, heads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelIdentity, model, revision, precision, shape, features)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Calibration, slope, intercept)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Confusion, truePositives, falsePositives, falseNegatives, trueNegatives)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TokenCounts::Count, occurrences, documents)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TokenCounts, byId, total)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingStatistics::Moments, count, sum, squares)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingStatistics, counts, pmiByEntityType)

void to_json(Json& json, const BoosterSettings& settings) {
    json = {{"depth", settings.depth},
            {"rate", settings.rate},
            {"trees", settings.trees},
            {"sampling", settings.sampling},
            {"minChildWeight", settings.minChildWeight},
            {"positiveBoost", settings.positiveBoost}};
    if (settings.classifier != defaultClassifier) {
        json.update({{"leafL2", settings.leafL2},
                     {"baggingTemperature", settings.baggingTemperature},
                     {"classifier", settings.classifier}});
    }
}

void from_json(const Json& json, BoosterSettings& settings) {
    settings = {json.at("depth"),    json.at("rate"),           json.at("trees"),
                json.at("sampling"), json.at("minChildWeight"), json.at("positiveBoost")};
    if (json.contains("classifier")) {
        settings.leafL2 = json.at("leafL2");
        settings.baggingTemperature = json.at("baggingTemperature");
        settings.classifier = settingsOf(json.at("classifier").get<std::string>()).front().classifier;
    }
}

void to_json(Json& json, const Booster& booster) {
    const std::string bytes = booster.save();
    json = Json::binary({bytes.begin(), bytes.end()});
}

void from_json(const Json& json, Booster& booster) {
    const auto& bytes = json.get_binary();
    booster = Booster::load({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

void to_json(Json& json, const Metrics& metrics) {
    json = {{"auprc", metrics.auprc.value.value_or(0)},
            {"auroc", metrics.auroc.value.value_or(0)},
            {"confusion", metrics.confusion},
            {"documents", metrics.documents},
            {"reviewed", metrics.reviewed}};
}

void from_json(const Json& json, Metrics& metrics) {
    metrics = Metrics::of(json.at("confusion").get<Confusion>());
    metrics.auprc.value = json.at("auprc").get<double>();
    metrics.auroc.value = json.at("auroc").get<double>();
    metrics.documents = json.at("documents");
    json.value("reviewed", Json()).get_to(metrics.reviewed);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HeadInput, table, reach)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scale, means, factors)

/// The first layer is nearly all of a file, so it is kept as the upper two bytes of each float, low byte first.
void to_json(Json& json, const Network& network) {
    std::vector<std::uint8_t> bytes;
    for (const float weight : network.first) {
        const auto bits = std::bit_cast<std::uint32_t>(weight);
        bytes.insert(bytes.end(), {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 24U)});
    }
    json = {{"inputs", network.inputs},   {"hidden", network.hidden},
            {"outputs", network.outputs}, {"first", Json::binary(std::move(bytes))},
            {"second", network.second},   {"biases", network.biases}};
}

void from_json(const Json& json, Network& network) {
    network = {json.at("inputs"), json.at("hidden"), json.at("outputs"), {}, json.at("second"), json.at("biases")};
    const auto& bytes = json.at("first").get_binary();
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        network.first.push_back(
            std::bit_cast<float>(std::uint32_t{bytes[at]} << 16U | std::uint32_t{bytes[at + 1]} << 24U));
    }
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Head, name, inputs, network)

void to_json(Json& json, const Heads& heads) {
    json = {{"columns", heads.columns()}, {"scales", heads.scales()}, {"all", heads.all()}};
}

void from_json(const Json& json, Heads& heads) {
    heads = {json.at("columns").get<Columns>(), json.at("scales").get<Scales>(),
             json.at("all").get<std::vector<Head>>()};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Share, part, whole)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NamedThreshold, name, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ThresholdResult, threshold, tokens, errorsFound, flagsRight, foundByType)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Assessment, name, tokens, twinAuroc, thresholds, foundWithin, typeRight,
                                   typeCommonest, meanScore, errorScores)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TrainingData, pairs, twins, corpusPairs, outsidePairs, credit, errors,
                                                judgedOnCorpus)

void to_json(Json& json, const Classifier& classifier) {
    json = {{"statistics", classifier.statistics}, {"booster", classifier.booster}, {"probes", classifier.heads}};
    if (const auto& masked = classifier.statistics.maskedPmiByEntityType) {
        json["maskedPmiByEntityType"] = *masked;
    }
}

void from_json(const Json& json, Classifier& classifier) {
    json.at("statistics").get_to(classifier.statistics);
    if (json.contains("maskedPmiByEntityType")) {
        json["maskedPmiByEntityType"].get_to(classifier.statistics.maskedPmiByEntityType.emplace());
    }
    json.at("booster").get_to(classifier.booster);
    json.at("probes").get_to(classifier.heads);
}

/// Calls `visit` with each key of the file and the member that it holds.
template <typename AnyDetector>
void visitMembers(AnyDetector& detector, const auto& visit) {
    visit("instrument", detector.modelIdentity);
    visit("lexicon", detector.lexicon);
    visit("featureSet", detector.featureSet);
    visit("columns", detector.columns);
    visit("settings", detector.settings);
    visit("seed", detector.seed);
    visit("classifier", detector.classifier);
    visit("calibration", detector.calibration);
    visit("threshold", detector.threshold);
    visit("outOfFold", detector.outOfFold);
    visit("trainedOn", detector.trainedOn);
    visit("trainingData", detector.trainingData);
    visit("heldOut", detector.heldOut);
    visit("tests", detector.tests);
    visit("sameWeights", detector.sameWeights);
    visit("sources", detector.sourceVersions);
}

void to_json(Json& json, const Detector& detector) {
    visitMembers(detector, [&](const char* key, const auto& member) { json[key] = member; });
}

void from_json(const Json& json, Detector& detector) {
    visitMembers(detector, [&](const char* key, auto& member) { json.at(key).get_to(member); });
}
// NOLINTEND(readability-identifier-naming)

namespace {

constexpr std::string_view signature = "RevProbe detector ";

std::string seal(const Json& json) {
    std::string body;
    Json::to_cbor(json, body);
    return std::string(signature) + std::to_string(detectorFormatVersion) + "\n" + sha256(body) + "\n" + body;
}

std::string_view takeLine(std::string_view& bytes) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(bytes.size(), line.size() + 1));
    return line;
}

/// Adds the keys that earlier releases did not write. `json` is a detector or one of its folds.
void upgrade(Json& json, int version) {
    const bool whole = json.contains("classifier");
    if (version == 1) {
        (whole ? json["classifier"] : json)["probes"] = Heads();
    }
    if (version == 1 && whole) {
        json.update({{"trainingData", TrainingData()},
                     {"heldOut", nullptr},
                     {"tests", Json::array()},
                     {"sameWeights", Json::array()}});
    }
    if (whole && !json.contains("sources")) {
        json["sources"] = {{"paper", 1}, {"terms", 1}};
        if (!json.at("classifier").at("probes").at("all").empty()) {
            json["sources"].update({{"grounded", 1}, {"wording", 1}, {"context", 1}});
        }
    }
}

/// The parser recurses without a bound, and reserves what a length claims.
void requirePlainCbor(std::string_view bytes) {
    constexpr std::size_t deepest = 32;
    constexpr unsigned byteString = 2, textString = 3, array = 4, map = 5, firstLong = 24, lastLong = 27;
    std::vector<std::uint64_t> itemsLeft{1};
    while (!itemsLeft.empty()) {
        if (itemsLeft.back()-- == 0) {
            itemsLeft.pop_back();
            continue;
        }
        const unsigned head = bytes.empty() ? UINT8_MAX : static_cast<std::uint8_t>(bytes.front());
        const unsigned kind = head >> 5U;
        const unsigned rest = head & 31U;
        const std::size_t width = rest < firstLong ? 0 : std::size_t{1} << (rest - firstLong);
        if (rest > lastLong || width >= bytes.size() || itemsLeft.size() > deepest) {
            throw Error("its structure is broken");
        }
        std::uint64_t count = width == 0 ? rest : 0;
        for (const char byte : bytes.substr(1, width)) {
            count = count << 8U | static_cast<std::uint8_t>(byte);
        }
        bytes.remove_prefix(1 + width);
        if (kind >= byteString && kind <= map && count > bytes.size()) {
            throw Error("a part of it is missing");
        }
        if (kind == byteString || kind == textString) {
            bytes.remove_prefix(count);
        } else if (kind == array || kind == map) {
            itemsLeft.push_back(kind == map ? 2 * count : count);
        }
    }
}

template <typename T>
T unseal(std::string_view bytes, const std::filesystem::path& origin) {
    if (!bytes.starts_with(signature)) {
        throw Error("%1: not a RevProbe detector.", origin);
    }
    const std::string_view number = takeLine(bytes).substr(signature.size());
    int version = 0;
    std::from_chars(number.data(), number.data() + number.size(), version);
    if (version > detectorFormatVersion) {
        throw Error("%1: the detector is from a newer RevProbe (format %2; this one reads up to %3). Update RevProbe.",
                    origin, version, detectorFormatVersion);
    }
    if (const std::string_view checksum = takeLine(bytes); version < 1 || checksum != sha256(bytes)) {
        throw Error("%1: the detector is damaged: its checksum does not match. Copy it again.", origin);
    }
    try {
        requirePlainCbor(bytes);
        Json json = Json::from_cbor(bytes);
        upgrade(json, version);
        return json.get<T>();
    } catch (const Error& error) {
        throw Error("%1: the detector is damaged: %2.", origin, error.message());
    } catch (const Json::exception&) {
        throw Error("%1: the detector is damaged: a part of it is missing.", origin);
    }
}

} // namespace

std::string serialize(const Detector& detector) {
    return seal(detector);
}

std::string serialize(const Classifier& fold) {
    return seal(fold);
}

Detector parseDetector(std::string_view bytes, const std::filesystem::path& origin) {
    return unseal<Detector>(bytes, origin);
}

Detector readDetector(const std::filesystem::path& file) {
    // So that a large file of another kind is not read first.
    std::string start(signature.size(), '\0');
    if (std::filesystem::is_regular_file(file) && openFile(file).read(start.data(), std::ssize(start)) &&
        start != signature) {
        throw Error("%1: not a RevProbe detector.", file);
    }
    return parseDetector(readFile(file), file);
}

Classifier parseClassifier(std::string_view bytes, const std::filesystem::path& origin) {
    return unseal<Classifier>(bytes, origin);
}

} // namespace revprobe
