#include "core/detector/classifiers/logistic_solver.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

struct Logistic final : FittedModel {
    std::vector<double> means, deviations, weights;
    double intercept = 0;

    double standardised(std::span<const float> row, std::size_t column) const {
        return (row[column] - means[column]) / deviations[column];
    }

    std::size_t columns() const override { return weights.size(); }

    std::vector<float> margins(const Matrix& features) const override {
        const Matrix parts{columns() + 1, contributions(features)};
        std::vector<float> sums(parts.rows());
        for (std::size_t row = 0; row < sums.size(); ++row) {
            sums[row] = static_cast<float>(std::accumulate(parts.row(row).begin(), parts.row(row).end(), 0.0));
        }
        return sums;
    }

    /// A linear model's SHAP value is the weight times the distance from the training mean.
    std::vector<float> contributions(const Matrix& features) const override {
        std::vector<float> values;
        for (std::size_t row = 0; row < features.rows(); ++row) {
            for (std::size_t column = 0; column < columns(); ++column) {
                values.push_back(static_cast<float>(weights[column] * standardised(features.row(row), column)));
            }
            values.push_back(static_cast<float>(intercept));
        }
        return values;
    }

    std::vector<float> gains() const override {
        std::vector<float> sizes;
        std::ranges::transform(weights, std::back_inserter(sizes), [](double weight) { return std::abs(weight); });
        return sizes;
    }

    std::string save() const override {
        return nlohmann::json{
            {"means", means}, {"deviations", deviations}, {"weights", weights}, {"intercept", intercept}}
            .dump();
    }
};

} // namespace

FittedModel::Pointer fitLogistic(const FitRequest& request) {
    const Matrix& features = request.features;
    auto model = std::make_shared<Logistic>();
    model->means.resize(features.columns);
    model->deviations.resize(features.columns);
    for (std::size_t row = 0; row < features.rows(); ++row) {
        for (std::size_t column = 0; const float value : features.row(row)) {
            const double step = value - model->means[column];
            model->means[column] += step / static_cast<double>(row + 1);
            model->deviations[column] += step * (value - model->means[column]);
            ++column;
        }
    }
    for (double& squares : model->deviations) {
        squares = squares > 0 ? std::sqrt(squares / static_cast<double>(features.rows())) : 1;
    }
    Matrix standard{features.columns};
    standard.values.reserve(features.values.size());
    for (std::size_t row = 0; row < features.rows(); ++row) {
        for (std::size_t column = 0; column < features.columns; ++column) {
            standard.values.push_back(static_cast<float>(model->standardised(features.row(row), column)));
        }
    }
    model->weights = solveLogistic(standard, request);
    model->intercept = model->weights.back();
    model->weights.pop_back();
    return model;
}

FittedModel::Pointer loadLogistic(std::string_view bytes) {
    const auto json = nlohmann::json::parse(bytes);
    auto model = std::make_shared<Logistic>();
    json.at("means").get_to(model->means);
    json.at("deviations").get_to(model->deviations);
    json.at("weights").get_to(model->weights);
    json.at("intercept").get_to(model->intercept);
    if (model->means.size() != model->columns() || model->deviations.size() != model->columns()) {
        throw Error("the weights do not fit the features");
    }
    return model;
}

} // namespace revprobe
