#pragma once

#include "core/detector/booster.h"

namespace revprobe {

struct FitRequest {
    const Matrix& features;
    std::span<const float> labels;
    const BoosterSettings& settings;
    int seed;
    double positiveWeight;
    const std::function<void()>& afterTree;
};

/// What one kind of classifier learned. Booster says what each function gives.
class FittedModel {
public:
    using Pointer = std::shared_ptr<const FittedModel>;

    virtual ~FittedModel() = default;

    virtual std::size_t columns() const = 0;
    virtual std::vector<float> margins(const Matrix& features) const = 0;
    virtual std::vector<float> contributions(const Matrix& features) const = 0;
    /// For each feature, in any unit.
    virtual std::vector<float> gains() const = 0;
    virtual std::string save() const = 0;
};

FittedModel::Pointer fitXgboost(const FitRequest& request);
FittedModel::Pointer extendXgboost(std::string_view saved, const FitRequest& request);
FittedModel::Pointer loadXgboost(std::string_view bytes);
std::string xgboostJson(std::string_view saved, std::span<const std::string> features);

FittedModel::Pointer fitLightGbm(const FitRequest& request);
FittedModel::Pointer loadLightGbm(std::string_view bytes);

FittedModel::Pointer fitCatBoost(const FitRequest& request);
FittedModel::Pointer loadCatBoost(std::string_view bytes);

FittedModel::Pointer fitLogistic(const FitRequest& request);
FittedModel::Pointer loadLogistic(std::string_view bytes);

} // namespace revprobe
