#include "core/detector/booster.h"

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

} // namespace

Booster Booster::train(const Matrix& features, std::span<const float> labels, const BoosterSettings& settings, int seed,
                       const std::function<void()>& afterTree) {
    return Booster().extended(features, labels, settings, seed, afterTree);
}

Booster Booster::extended(const Matrix& features, std::span<const float> labels, const BoosterSettings& settings,
                          int seed, const std::function<void()>& afterTree) const {
    const auto matrix = makeMatrix(features.values, features.columns);
    check(XGDMatrixSetInfoFromInterface(matrix.get(), "label", describeArray(labels, {labels.size()}).c_str()));
    const double positives = std::accumulate(labels.begin(), labels.end(), 0.0);
    const double negatives = static_cast<double>(labels.size()) - positives;
    const Json parameters{
        {"objective", "binary:logistic"},
        {"tree_method", "hist"},
        {"max_depth", settings.depth},
        {"eta", settings.rate},
        {"subsample", settings.sampling},
        {"colsample_bytree", settings.sampling},
        {"min_child_weight", settings.minChildWeight},
        {"scale_pos_weight", settings.positiveBoost > 0 ? settings.positiveBoost * negatives / positives : 1},
        {"seed", seed},
        {"verbosity", 0}};
    Booster booster;
    booster.handle_ = handle_ ? load(save()).handle_ : makeBooster(matrix.get());
    for (const auto& [name, value] : parameters.items()) {
        const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
        check(XGBoosterSetParam(booster.handle_.get(), name.c_str(), text.c_str()));
    }
    for (int tree = 0; tree < settings.trees; ++tree) {
        check(XGBoosterUpdateOneIter(booster.handle_.get(), tree, matrix.get()));
        afterTree();
    }
    // The saved form leaves the training data and its caches behind.
    return load(booster.save());
}

Booster Booster::load(std::string_view bytes) {
    Booster booster;
    booster.handle_ = makeBooster();
    check(XGBoosterLoadModelFromBuffer(booster.handle_.get(), bytes.data(), bytes.size()));
    return booster;
}

std::string Booster::save() const {
    bst_ulong size = 0;
    const char* bytes = nullptr;
    check(XGBoosterSaveModelToBuffer(handle_.get(), R"({"format": "ubj"})", &size, &bytes));
    return {bytes, size};
}

std::vector<float> Booster::predict(std::span<const float> values, std::size_t columns, int type) const {
    const Json request{
        {"type", type}, {"training", false}, {"iteration_begin", 0}, {"iteration_end", 0}, {"strict_shape", false}};
    const auto matrix = makeMatrix(values, columns);
    const bst_ulong* shape = nullptr;
    bst_ulong axes = 0;
    const float* result = nullptr;
    check(XGBoosterPredictFromDMatrix(handle_.get(), matrix.get(), request.dump().c_str(), &shape, &axes, &result));
    return {result, result + std::accumulate(shape, shape + axes, bst_ulong{1}, std::multiplies())};
}

std::vector<float> Booster::margins(const Matrix& features) const {
    constexpr int margin = 1;
    return predict(features.values, features.columns, margin);
}

std::vector<float> Booster::contributions(std::span<const float> row) const {
    constexpr int exactShap = 2;
    return predict(row, row.size(), exactShap);
}

std::vector<float> Booster::importances() const {
    bst_ulong columns = 0;
    bst_ulong used = 0;
    bst_ulong axes = 0;
    const char** names = nullptr;
    const bst_ulong* shape = nullptr;
    const float* gains = nullptr;
    check(XGBoosterGetNumFeature(handle_.get(), &columns));
    check(XGBoosterFeatureScore(handle_.get(), R"({"importance_type": "total_gain"})", &used, &names, &axes, &shape,
                                &gains));
    const float total = std::accumulate(gains, gains + used, 0.0F);
    std::vector<float> shares(columns);
    for (bst_ulong i = 0; i < used; ++i) {
        shares.at(std::stoul(names[i] + 1)) = gains[i] / total; // Unnamed features are f0, f1, ...
    }
    return shares;
}

} // namespace revprobe
