#include "core/engine/built_in.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/detector/detector_file.h"

#include <algorithm>

namespace revprobe {
namespace resources {
std::string_view defaultDetector();
std::string_view smallDetector();
} // namespace resources

namespace {

std::filesystem::path installedFile(const ModelIdentity& modelIdentity) {
    return userCacheFolder() / "revprobe" / "detectors" / (sha256(modelIdentity.revision).substr(0, 16) + ".detector");
}

} // namespace

std::span<const Detector> shippedDetectors() {
    // Never freed: at exit, XGBoost's thread-local state is gone before any static is.
    static const auto* const detectors =
        new std::array{parseDetector(resources::defaultDetector(), "The built-in detector"),
                       parseDetector(resources::smallDetector(), "The built-in detector")};
    return *detectors;
}

const Detector* shippedDetectorFor(std::string_view model) {
    const auto shipped = shippedDetectors();
    const auto found =
        std::ranges::find_if(shipped, [&](const Detector& each) { return each.modelIdentity.model == model; });
    return found == shipped.end() ? nullptr : &*found;
}

std::optional<Detector> builtInDetectorFor(const ModelIdentity& modelIdentity) {
    for (const Detector& shipped : shippedDetectors()) {
        if (shipped.refusal(modelIdentity).empty()) {
            return shipped;
        }
    }
    if (const auto file = installedFile(modelIdentity); std::filesystem::exists(file)) {
        if (Detector installed = readDetector(file); installed.refusal(modelIdentity).empty()) {
            return installed;
        }
    }
    return std::nullopt;
}

std::optional<Detector> successorOf(const Detector& builtIn) {
    auto current = builtInDetectorFor(builtIn.modelIdentity);
    // Any training changes the calibration, and recording a test on the card does not.
    if (current && current->calibration == builtIn.calibration) {
        return std::nullopt;
    }
    return current;
}

Detector requireBuiltInDetector(const ModelIdentity& modelIdentity) {
    auto detector = builtInDetectorFor(modelIdentity);
    if (const Detector* shipped = shippedDetectorFor(modelIdentity.model); !detector && shipped != nullptr) {
        throw Error("The built-in detector needs revision %1 of the model %2, and the pairs were probed with another. "
                    "Probe with that revision.",
                    shipped->modelIdentity.revision, modelIdentity.model);
    }
    if (!detector) {
        throw Error("There is no detector for the model %1 yet. Train one on the built-in corpus (`revprobe-cli "
                    "build-detector --model %1`) or on labelled pairs, or score with a detector file.",
                    modelIdentity.model);
    }
    return std::move(*detector);
}

void installDetector(const Detector& detector) {
    const auto file = installedFile(detector.modelIdentity);
    std::filesystem::create_directories(file.parent_path());
    replaceFile(file, [&](std::ostream& out) { out << serialize(detector); });
}

Message weaknessOf(const Detector& detector) {
    const Detector& best = shippedDetectors().front();
    const Detector& small = shippedDetectors().back();
    if (detector.classifier.heads.identity() != small.classifier.heads.identity()) {
        return {};
    }
    // They trained on different pairs, so only a test that both took can compare them.
    const auto found = [](const Detector& each) { return formatPercent(each.tests.at(0).foundWithin[1].value()); };
    return Message("%1 is for tests and small machines. With %2 flags a summary it found %3 of the errors in held-out "
                   "fictional pairs, where the default model found %4.",
                   shortModelName(small.modelIdentity.model), flagBudgets[1], found(small), found(best));
}

} // namespace revprobe
