#include "core/detector/detector_file.h"

#include "core/text/digest.h"
#include "core/text/files.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace revprobe {

using Json = nlohmann::json;

// The member names below are the format's keys: renaming one needs a new format version.
// NOLINTBEGIN(readability-identifier-naming): nlohmann_json looks these functions up by name.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LayerPlan, blocks, heads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Instrument, model, revision, precision, shape, features)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BoosterSettings, depth, rate, trees, sampling, minChildWeight, positiveBoost)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Calibration, slope, intercept)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Confusion, truePositives, falsePositives, falseNegatives, trueNegatives)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TokenCounts::Count, occurrences, documents)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TokenCounts, byId, total)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingStatistics::Moments, count, sum, squares)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingStatistics, counts, pmiByEntityType)

void to_json(Json& json, const Booster& booster) {
    const std::string bytes = booster.save();
    json = Json::binary({bytes.begin(), bytes.end()});
}

void from_json(const Json& json, Booster& booster) {
    const auto& bytes = json.get_binary();
    booster = Booster::load({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

void to_json(Json& json, const HeldOutResult& result) {
    json = {{"auprc", result.auprc.value_or(0)},
            {"auroc", result.auroc.value_or(0)},
            {"confusion", result.confusion},
            {"documents", result.documents}};
}

void from_json(const Json& json, HeldOutResult& result) {
    result = {json.at("auprc").get<double>(), json.at("auroc").get<double>(), json.at("confusion").get<Confusion>(),
              json.at("documents").get<int>()};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Classifier, statistics, booster)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Detector, instrument, lexicon, featureSet, columns, settings, seed, classifier,
                                   calibration, threshold, outOfFold, trainedOn)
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
        return Json::from_cbor(bytes).get<T>();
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
    return parseDetector(readFile(file), file);
}

Classifier parseClassifier(std::string_view bytes, const std::filesystem::path& origin) {
    return unseal<Classifier>(bytes, origin);
}

} // namespace revprobe
