#include "core/detector/classifiers/fitted_model.h"

#include <nlohmann/json.hpp>
#include <xgboost/c_api.h>

#include <numeric>

namespace revprobe {
namespace {

using Json = nlohmann::json;

void check(int status) {
    if (status != 0) {
        const std::string_view cause = XGBGetLastError();
        throw Error("XGBoost failed: %1", cause.substr(0, cause.find('\n')));
    }
}

/// XGBoost reads arrays through NumPy's array interface.
std::string describeArray(std::span<const float> values, const std::vector<std::size_t>& shape) {
    const auto address = reinterpret_cast<std::uintptr_t>(values.data());
    return Json{{"data", {address, true}}, {"shape", shape}, {"typestr", "<f4"}, {"version", 3}}.dump();
}

std::shared_ptr<void> makeMatrix(std::span<const float> values, std::size_t columns) {
    DMatrixHandle matrix = nullptr;
    check(XGDMatrixCreateFromDense(describeArray(values, {values.size() / columns, columns}).c_str(),
                                   R"({"missing": NaN, "nthread": 0})", &matrix));
    return {matrix, XGDMatrixFree};
}

std::shared_ptr<void> makeBooster(DMatrixHandle training = nullptr) {
    BoosterHandle booster = nullptr;
    check(XGBoosterCreate(&training, training != nullptr ? 1 : 0, &booster));
    return {booster, XGBoosterFree};
}

class Xgboost final : public FittedModel {
public:
    explicit Xgboost(std::shared_ptr<void> handle) : handle_(std::move(handle)) {}

    std::size_t columns() const override {
        bst_ulong count = 0;
        check(XGBoosterGetNumFeature(handle_.get(), &count));
        return count;
    }

    std::vector<float> margins(const Matrix& features) const override {
        constexpr int margin = 1;
        return predict(features, margin);
    }

    std::vector<float> contributions(const Matrix& features) const override {
        constexpr int exactShap = 2;
        return predict(features, exactShap);
    }

    std::vector<float> gains() const override {
        bst_ulong used = 0;
        bst_ulong axes = 0;
        const char** names = nullptr;
        const bst_ulong* shape = nullptr;
        const float* scores = nullptr;
        std::vector<float> all(columns());
        check(XGBoosterFeatureScore(handle_.get(), R"({"importance_type": "total_gain"})", &used, &names, &axes, &shape,
                                    &scores));
        for (bst_ulong i = 0; i < used; ++i) {
            all.at(std::stoul(names[i] + 1)) = scores[i]; // Unnamed features are f0, f1, ...
        }
        return all;
    }

    std::string save() const override {
        bst_ulong size = 0;
        const char* bytes = nullptr;
        check(XGBoosterSaveModelToBuffer(handle_.get(), R"({"format": "ubj"})", &size, &bytes));
        return {bytes, size};
    }

private:
    std::vector<float> predict(const Matrix& features, int type) const {
        const Json request{
            {"type", type}, {"training", false}, {"iteration_begin", 0}, {"iteration_end", 0}, {"strict_shape", false}};
        const auto matrix = makeMatrix(features.values, features.columns);
        const bst_ulong* shape = nullptr;
        bst_ulong axes = 0;
        const float* result = nullptr;
        check(XGBoosterPredictFromDMatrix(handle_.get(), matrix.get(), request.dump().c_str(), &shape, &axes, &result));
        return {result, result + std::accumulate(shape, shape + axes, bst_ulong{1}, std::multiplies())};
    }

    std::shared_ptr<void> handle_;
};

std::shared_ptr<void> loadBooster(std::string_view bytes) {
    auto booster = makeBooster();
    check(XGBoosterLoadModelFromBuffer(booster.get(), bytes.data(), bytes.size()));
    return booster;
}

} // namespace

FittedModel::Pointer fitXgboost(const FitRequest& request) {
    return extendXgboost({}, request);
}

FittedModel::Pointer extendXgboost(std::string_view saved, const FitRequest& request) {
    const auto& [features, labels, settings, seed, positiveWeight, afterTree] = request;
    const auto matrix = makeMatrix(features.values, features.columns);
    check(XGDMatrixSetInfoFromInterface(matrix.get(), "label", describeArray(labels, {labels.size()}).c_str()));
    const Json parameters{{"objective", "binary:logistic"},
                          {"tree_method", "hist"},
                          {"max_depth", settings.depth},
                          {"eta", settings.rate},
                          {"subsample", settings.sampling},
                          {"colsample_bytree", settings.sampling},
                          {"min_child_weight", settings.minChildWeight},
                          {"scale_pos_weight", positiveWeight},
                          {"seed", seed},
                          {"verbosity", 0}};
    const auto booster = saved.empty() ? makeBooster(matrix.get()) : loadBooster(saved);
    for (const auto& [name, value] : parameters.items()) {
        const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
        check(XGBoosterSetParam(booster.get(), name.c_str(), text.c_str()));
    }
    for (int tree = 0; tree < settings.trees; ++tree) {
        check(XGBoosterUpdateOneIter(booster.get(), tree, matrix.get()));
        afterTree();
    }
    // The saved form leaves the training data and its caches behind.
    return loadXgboost(Xgboost(booster).save());
}

std::string xgboostJson(std::string_view saved, std::span<const std::string> features) {
    const auto booster = loadBooster(saved);
    std::vector<const char*> names;
    std::ranges::transform(features, std::back_inserter(names), &std::string::c_str);
    check(XGBoosterSetStrFeatureInfo(booster.get(), "feature_name", names.data(), names.size()));
    bst_ulong size = 0;
    const char* bytes = nullptr;
    check(XGBoosterSaveModelToBuffer(booster.get(), R"({"format": "json"})", &size, &bytes));
    return {bytes, size};
}

FittedModel::Pointer loadXgboost(std::string_view bytes) {
    return std::make_shared<Xgboost>(loadBooster(bytes));
}

} // namespace revprobe
