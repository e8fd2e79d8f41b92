#include "core/detector/detector.h"

#include <algorithm>
#include <cmath>

namespace revprobe {

HeldOutResult HeldOutResult::of(std::span<const Scored> scores, const Confusion& confusion, int documents) {
    return {averagePrecision(scores), revprobe::auroc(scores), confusion, documents};
}

std::int64_t HeldOutResult::tokens() const {
    return confusion.truePositives + confusion.falsePositives + confusion.falseNegatives + confusion.trueNegatives;
}

double HeldOutResult::prevalence() const {
    return static_cast<double>(confusion.truePositives + confusion.falseNegatives) /
           static_cast<double>(std::max<std::int64_t>(1, tokens()));
}

std::vector<float> Detector::score(const Classifier& with, const Example& example) const {
    std::vector<float> scores = with.booster.margins(with.rowsOf(columns, example));
    for (float& value : scores) {
        value = calibration.score(value);
    }
    return scores;
}

Explanation Detector::explain(const Classifier& with, const Example& example, int token) const {
    const Matrix rows = with.rowsOf(columns, example);
    const auto values = rows.row(token);
    const std::vector<float> shap = with.booster.contributions(values);
    const float margin = with.booster.margins({columns.size(), {values.begin(), values.end()}}).front();
    Explanation explanation{shap.back(), margin, calibration.score(margin)};
    for (std::size_t column = 0; column < columns.size(); ++column) {
        explanation.contributions.push_back({columns[column], values[column], shap[column]});
    }
    std::ranges::stable_sort(explanation.contributions, std::greater(),
                             [](const Explanation::Contribution& each) { return std::abs(each.shap); });
    return explanation;
}

Message Detector::refusal(const Instrument& measuredBy) const {
    if (measuredBy.revision != instrument.revision) {
        return Message("The detector was trained on the model %1 (revision %2), but the pairs were last probed with %3 "
                       "(revision %4). Probe with the detector's model, or train a new detector.",
                       instrument.model, instrument.revision, measuredBy.model, measuredBy.revision);
    }
    if (measuredBy.features != instrument.features) {
        return Message("The detector was trained on version %1 of the features, but the pairs have version %2. "
                       "Probe and train again.",
                       instrument.features, measuredBy.features);
    }
    return {};
}

std::vector<Message> Detector::caveats(const Instrument& measuredBy, const std::string& lexiconInUse) const {
    std::vector<Message> result;
    if (measuredBy.precision != instrument.precision) {
        result.emplace_back("The detector was trained at precision %1 and the pairs were probed at %2; "
                            "scores may shift a little.",
                            instrument.precision, measuredBy.precision);
    }
    if (lexiconInUse != lexicon) {
        result.emplace_back("The detector was trained with another medical lexicon; scores may shift a little.");
    }
    return result;
}

} // namespace revprobe
