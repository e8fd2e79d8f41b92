#include "core/detector/booster.h"

#include "core/detector/classifiers/fitted_model.h"

#include <algorithm>
#include <numeric>

namespace revprobe {
namespace {

constexpr std::array catBoostSettings{
    BoosterSettings{.depth = 6, .rate = 0.05, .trees = 250, .sampling = 1},
    BoosterSettings{.depth = 8, .rate = 0.03, .trees = 300, .sampling = 1, .leafL2 = 5},
    BoosterSettings{.depth = 5, .rate = 0.03, .trees = 300, .sampling = 1, .minChildWeight = 20, .leafL2 = 7},
    BoosterSettings{.depth = 6, .rate = 0.05, .trees = 250, .sampling = 1, .baggingTemperature = 0.5},
};
/// Its "trees" are the most steps of Newton's method.
constexpr std::array logisticSettings{BoosterSettings{0, 0, 50, 1}};

struct Kind {
    std::string_view key;
    const char* title;
    std::span<const BoosterSettings> settings;
    FittedModel::Pointer (*fit)(const FitRequest&);
    FittedModel::Pointer (*load)(std::string_view);
};

constexpr std::array kinds{
    Kind{defaultClassifier, "XGBoost", paperSettings, fitXgboost, loadXgboost},
    Kind{"lightgbm", "LightGBM", paperSettings, fitLightGbm, loadLightGbm},
    Kind{catBoostClassifier, "CatBoost", catBoostSettings, fitCatBoost, loadCatBoost},
    Kind{logisticClassifier, translatable("Logistic regression"), logisticSettings, fitLogistic, loadLogistic},
};

const Kind& kindOf(std::string_view key) {
    const auto* kind = std::ranges::find(kinds, key, &Kind::key);
    return kind != kinds.end() ? *kind : throw Error("Unknown classifier \"%1\".", key);
}

double positiveWeight(std::span<const float> labels, const BoosterSettings& settings) {
    const double positives = std::accumulate(labels.begin(), labels.end(), 0.0);
    const double negatives = static_cast<double>(labels.size()) - positives;
    return settings.positiveBoost > 0 ? settings.positiveBoost * negatives / positives : 1;
}

} // namespace

std::vector<std::string> classifierNames() {
    std::vector<std::string> names;
    std::ranges::transform(kinds, std::back_inserter(names), [](const Kind& kind) { return std::string(kind.key); });
    return names;
}

Message titleOfClassifier(std::string_view classifier) {
    return Message(kindOf(classifier).title);
}

std::vector<BoosterSettings> settingsOf(std::string_view classifier) {
    const Kind& kind = kindOf(classifier);
    std::vector<BoosterSettings> all(kind.settings.begin(), kind.settings.end());
    for (BoosterSettings& settings : all) {
        settings.classifier = kind.key;
    }
    return all;
}

Booster Booster::train(const Matrix& features, std::span<const float> labels, const BoosterSettings& settings, int seed,
                       const std::function<void()>& afterTree) {
    const Kind& kind = kindOf(settings.classifier);
    Booster booster;
    booster.classifier_ = kind.key;
    booster.model_ = kind.fit({features, labels, settings, seed, positiveWeight(labels, settings), afterTree});
    return booster;
}

Booster Booster::extended(const Matrix& features, std::span<const float> labels, const BoosterSettings& settings,
                          int seed, const std::function<void()>& afterTree) const {
    if (!model_) {
        return train(features, labels, settings, seed, afterTree);
    }
    if (classifier_ != defaultClassifier) {
        throw Error("Only an XGBoost detector can be given further trees.");
    }
    Booster booster;
    booster.model_ =
        extendXgboost(save(), {features, labels, settings, seed, positiveWeight(labels, settings), afterTree});
    return booster;
}

Booster Booster::load(std::string_view bytes) {
    const std::string_view firstLine = bytes.substr(0, bytes.find('\n'));
    const auto* named = std::ranges::find(kinds, firstLine, &Kind::key);
    const bool isNamed = named != kinds.end() && firstLine.size() < bytes.size();
    Booster booster;
    booster.classifier_ = isNamed ? named->key : defaultClassifier;
    booster.model_ = isNamed ? named->load(bytes.substr(firstLine.size() + 1)) : loadXgboost(bytes);
    return booster;
}

std::string Booster::save() const {
    return (classifier_ == defaultClassifier ? "" : std::string(classifier_) + '\n') + model().save();
}

const FittedModel& Booster::model() const {
    return model_ ? *model_ : throw Error("The classifier is not trained.");
}

const FittedModel& Booster::modelFor(const Matrix& features) const {
    if (features.columns != model().columns()) {
        throw Error("The classifier takes %1 features, not %2.", model().columns(), features.columns);
    }
    return model();
}

std::vector<float> Booster::margins(const Matrix& features) const {
    return modelFor(features).margins(features);
}

std::vector<float> Booster::contributions(std::span<const float> row) const {
    return explainRows({row.size(), {row.begin(), row.end()}}).values;
}

std::string Booster::toXgboostJson(std::span<const std::string> features) const {
    if (classifier_ != defaultClassifier) {
        throw Error("Only XGBoost's trees can be exported, and this detector has %1.", titleOfClassifier(classifier_));
    }
    return xgboostJson(model().save(), features);
}

Matrix Booster::explainRows(const Matrix& features) const {
    return {features.columns + 1, modelFor(features).contributions(features)};
}

std::vector<float> Booster::importances() const {
    std::vector<float> shares = model().gains();
    if (const float total = std::accumulate(shares.begin(), shares.end(), 0.0F); total > 0) {
        std::ranges::for_each(shares, [total](float& share) { share /= total; });
    }
    return shares;
}

} // namespace revprobe
