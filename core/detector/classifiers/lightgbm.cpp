#include "core/detector/classifiers/fitted_model.h"

#include <LightGBM/c_api.h>
#include <nlohmann/json.hpp>

namespace revprobe {
namespace {

void check(int status) {
    if (status != 0) {
        throw Error("LightGBM failed: %1", LGBM_GetLastError());
    }
}

/// It would print to standard output, which holds results only. The callback belongs to the thread.
void silence() {
    check(LGBM_RegisterLogCallback([](const char*) {}));
}

class LightGbm final : public FittedModel {
public:
    explicit LightGbm(std::string text) : text_(std::move(text)) {
        silence();
        int trees = 0;
        BoosterHandle booster = nullptr;
        check(LGBM_BoosterLoadModelFromString(text_.c_str(), &trees, &booster));
        handle_.reset(booster, LGBM_BoosterFree);
        int classes = 0;
        check(LGBM_BoosterGetNumClasses(booster, &classes));
        if (classes != 1) {
            throw Error("the trees are not for two classes");
        }
    }

    std::size_t columns() const override {
        int count = 0;
        check(LGBM_BoosterGetNumFeature(handle_.get(), &count));
        return count;
    }

    std::vector<float> margins(const Matrix& features) const override {
        return predict(features, C_API_PREDICT_RAW_SCORE, 1);
    }

    std::vector<float> contributions(const Matrix& features) const override {
        return predict(features, C_API_PREDICT_CONTRIB, features.columns + 1);
    }

    std::vector<float> gains() const override {
        std::vector<double> all(columns());
        check(LGBM_BoosterFeatureImportance(handle_.get(), 0, C_API_FEATURE_IMPORTANCE_GAIN, all.data()));
        return {all.begin(), all.end()};
    }

    std::string save() const override { return text_; }

private:
    std::vector<float> predict(const Matrix& features, int type, std::size_t valuesInRow) const {
        silence();
        std::vector<double> result(features.rows() * valuesInRow);
        std::int64_t size = 0;
        check(LGBM_BoosterPredictForMat(handle_.get(), features.values.data(), C_API_DTYPE_FLOAT32,
                                        static_cast<int>(features.rows()), static_cast<int>(features.columns), 1, type,
                                        0, 0, "verbosity=-1", &size, result.data()));
        return {result.begin(), result.end()};
    }

    std::string text_;
    std::shared_ptr<void> handle_;
};

/// XGBoost's settings, mirrored: its L2 of 1, and no limit on a leaf but its weight.
std::string parametersOf(const FitRequest& request) {
    const BoosterSettings& settings = request.settings;
    const nlohmann::json numbers{{"max_depth", settings.depth},
                                 {"num_leaves", 1 << settings.depth},
                                 {"learning_rate", settings.rate},
                                 {"bagging_fraction", settings.sampling},
                                 {"feature_fraction", settings.sampling},
                                 {"min_sum_hessian_in_leaf", settings.minChildWeight},
                                 {"scale_pos_weight", request.positiveWeight},
                                 {"seed", request.seed}};
    std::string text = "objective=binary bagging_freq=1 lambda_l2=1 min_data_in_leaf=1 deterministic=true "
                       "force_col_wise=true verbosity=-1";
    for (const auto& [name, value] : numbers.items()) {
        text += " " + name + "=" + value.dump();
    }
    return text;
}

} // namespace

FittedModel::Pointer fitLightGbm(const FitRequest& request) {
    silence();
    const std::string parameters = parametersOf(request);
    const auto rows = static_cast<int>(request.features.rows());
    DatasetHandle data = nullptr;
    check(LGBM_DatasetCreateFromMat(request.features.values.data(), C_API_DTYPE_FLOAT32, rows,
                                    static_cast<int>(request.features.columns), 1, parameters.c_str(), nullptr, &data));
    const std::shared_ptr<void> ownedData(data, LGBM_DatasetFree);
    check(LGBM_DatasetSetField(data, "label", request.labels.data(), rows, C_API_DTYPE_FLOAT32));
    BoosterHandle booster = nullptr;
    check(LGBM_BoosterCreate(data, parameters.c_str(), &booster));
    const std::shared_ptr<void> ownedBooster(booster, LGBM_BoosterFree);
    for (int tree = 0, finished = 0; tree < request.settings.trees; ++tree) {
        check(LGBM_BoosterUpdateOneIter(booster, &finished));
        request.afterTree();
    }
    std::int64_t size = 0;
    check(LGBM_BoosterSaveModelToString(booster, 0, -1, C_API_FEATURE_IMPORTANCE_GAIN, 0, &size, nullptr));
    std::string text(size, '\0');
    check(LGBM_BoosterSaveModelToString(booster, 0, -1, C_API_FEATURE_IMPORTANCE_GAIN, size, &size, text.data()));
    text.pop_back(); // The size counted a closing zero.
    return loadLightGbm(text);
}

FittedModel::Pointer loadLightGbm(std::string_view bytes) {
    return std::make_shared<LightGbm>(std::string(bytes));
}

} // namespace revprobe
