#include "core/detector/detector.h"

#include <algorithm>
#include <cmath>

namespace revprobe {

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

std::vector<float> Detector::score(const Classifier& with, const Example& example) const {
    return judge(with, example).values;
}

TokenScores Detector::judge(const Classifier& with, const Example& example) const {
    Heads::Outputs outputs = with.heads.empty() ? Heads::Outputs() : with.heads.read(example);
    TokenScores scores{
        with.booster.margins(with.heads.empty() ? with.rowsOf(columns, example) : rowsOf(columns, example, outputs)),
        std::move(outputs.types)};
    for (float& value : scores.values) {
        value = calibration.score(value);
    }
    return scores;
}

Explanation Detector::explain(const Classifier& with, const Example& example, int token) const {
    return explain(with, with.rowsOf(columns, example).row(token));
}

Explanation Detector::explain(const Classifier& with, std::span<const float> values) const {
    const std::vector<float> shap = with.booster.contributions(values);
    const float margin = with.booster.margins({columns.size(), {values.begin(), values.end()}}).front();
    Explanation explanation{shap.back(), margin, calibration.score(margin)};
    for (std::size_t column = 0; column < columns.size(); ++column) {
        explanation.contributions.push_back({columns[column], values[column], shap[column]});
    }
    explanation.sortContributions();
    return explanation;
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
        result.emplace_back("The detector was trained at precision %1 and the pairs were probed at %2; "
                            "scores may shift a little.",
                            modelIdentity.precision, measuredBy.precision);
    }
    if (lexiconInUse != lexicon) {
        result.emplace_back("The detector was trained with another medical lexicon; scores may shift a little.");
    }
    return result;
}

} // namespace revprobe
