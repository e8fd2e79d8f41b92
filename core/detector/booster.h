#pragma once

#include "core/base/job.h"

#include <array>
#include <memory>
#include <span>

namespace revprobe {

/// Row after row.
struct Matrix {
    std::size_t columns = 0;
    std::vector<float> values;

    std::size_t rows() const { return values.size() / columns; }
    std::span<const float> row(std::size_t index) const { return std::span(values).subspan(index * columns, columns); }
};

inline constexpr std::string_view defaultClassifier = "xgboost";
inline constexpr std::string_view catBoostClassifier = "catboost";
inline constexpr std::string_view logisticClassifier = "logistic";

struct BoosterSettings {
    int depth;
    double rate;
    int trees;
    double sampling; ///< Of rows and of columns.
    double minChildWeight = 1;
    double positiveBoost = 1;      ///< Positives weigh this times negatives / positives; with 0, the same as negatives.
    double leafL2 = 3;             ///< CatBoost's.
    double baggingTemperature = 0; ///< Above 0, CatBoost takes the Bayesian bootstrap.
    std::string_view classifier = defaultClassifier;
};

/// The paper's four. The first is the default.
inline constexpr std::array paperSettings{
    BoosterSettings{5, 0.05, 200, 0.8},
    BoosterSettings{7, 0.03, 300, 0.8},
    BoosterSettings{4, 0.03, 300, 0.7, 5},
    BoosterSettings{6, 0.05, 250, 0.9, 1, 1.5},
};

/// For the second stage of a grounded detector. Deeper trees and weighted positives both lost precision.
inline constexpr BoosterSettings groundedSettings{3, 0.06, 150, 0.8, 2, 0};

std::vector<std::string> classifierNames();
/// These two throw an Error for an unknown name.
Message titleOfClassifier(std::string_view classifier);
/// Those that tuning chooses among. The first is the default.
std::vector<BoosterSettings> settingsOf(std::string_view classifier);

class FittedModel;

/// A trained classifier of any kind. Copies share it.
class Booster {
public:
    /// `labels` are 0 or 1, and hold both. `afterTree` may throw to stop.
    static Booster train(const Matrix& features, std::span<const float> labels, const BoosterSettings& settings,
                         int seed, const std::function<void()>& afterTree);
    /// With further trees, which start from its margins. For XGBoost only.
    Booster extended(const Matrix& features, std::span<const float> labels, const BoosterSettings& settings, int seed,
                     const std::function<void()>& afterTree) const;
    static Booster load(std::string_view bytes);
    /// XGBoost's own format, or else a line with the classifier's name and then its own.
    std::string save() const;
    /// With these names for its features. Throws an Error for another classifier.
    std::string toXgboostJson(std::span<const std::string> features) const;
    std::string_view classifier() const { return classifier_; }

    /// Log-odds.
    std::vector<float> margins(const Matrix& features) const;
    /// Exact SHAP: a value for each feature, then the base value. They add up to the margin.
    std::vector<float> contributions(std::span<const float> row) const;
    /// Those, for each row.
    Matrix explainRows(const Matrix& features) const;
    /// Each feature's share of the trees' total gain; of CatBoost's own importance; of the standardised weights' sizes.
    std::vector<float> importances() const;

private:
    const FittedModel& model() const;
    const FittedModel& modelFor(const Matrix& features) const;

    std::string_view classifier_ = defaultClassifier;
    std::shared_ptr<const FittedModel> model_;
};

} // namespace revprobe
