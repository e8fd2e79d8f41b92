#include "core/detector/detector.h"
#include "core/evidence/evidence_source.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace revprobe {

std::optional<float> Explanation::valueOf(const FeatureId& feature) const {
    const auto found = std::ranges::find(contributions, feature.name(), &Contribution::feature);
    return found == contributions.end() ? std::nullopt : std::optional(found->value);
}

void Explanation::sortContributions() {
    std::ranges::stable_sort(contributions, std::greater(),
                             [](const Contribution& each) { return std::abs(each.shap); });
}

std::vector<NamedThreshold> Detector::namedThresholds() const {
    if (!heldOut) {
        return {{std::string(thresholdKinds[balancedThreshold].key), threshold}};
    }
    std::vector<NamedThreshold> named;
    std::ranges::transform(heldOut->thresholds, std::back_inserter(named), &ThresholdResult::threshold);
    return named;
}

SourceIds Detector::sources() const {
    const auto ids = std::views::keys(sourceVersions);
    return {ids.begin(), ids.end()};
}

TokenScores Detector::score(const Classifier& with, const Example& example) const {
    Classifier::Input input = with.read(columns, example);
    TokenScores scores{with.booster.margins(input.rows), std::move(input.types)};
    for (float& value : scores.values) {
        value = calibration.score(value);
    }
    return scores;
}

Message Detector::refusal(const ModelIdentity& measuredBy) const {
    if (measuredBy.revision != modelIdentity.revision && std::ranges::count(sameWeights, measuredBy.revision) == 0) {
        return Message("The detector was trained on the model %1 (revision %2), but the pairs were last probed with %3 "
                       "(revision %4). Probe with the detector's model, or train a new detector.",
                       modelIdentity.model, modelIdentity.revision, measuredBy.model, measuredBy.revision);
    }
    if (measuredBy.features != modelIdentity.features) {
        return Message("The detector was trained on version %1 of the features, but the pairs have version %2. "
                       "Probe and train again.",
                       modelIdentity.features, measuredBy.features);
    }
    return {};
}

std::vector<Message> Detector::caveats(const ModelIdentity& measuredBy, const std::string& lexiconInUse) const {
    std::vector<Message> result;
    if (measuredBy.precision != modelIdentity.precision) {
        result.emplace_back(translatable("The detector was trained at precision %1 and the pairs were probed at %2; "
                                         "scores may shift a little."),
                            modelIdentity.precision, measuredBy.precision);
    }
    for (const auto& [id, version] : sourceVersions) {
        if (const EvidenceSource* source = findEvidenceSource(id); source != nullptr && source->version != version) {
            result.emplace_back(
                translatable("The detector was trained on version %1 of the \"%2\" features, and this RevProbe has "
                             "version %3; scores may shift."),
                version, id, source->version);
        }
    }
    if (lexiconInUse != lexicon) {
        result.emplace_back(
            translatable("The detector was trained with another medical lexicon; scores may shift a little."));
    }
    return result;
}

} // namespace revprobe
