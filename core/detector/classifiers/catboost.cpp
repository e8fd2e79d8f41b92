#include "core/detector/classifiers/catboost_helper.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <numeric>

namespace revprobe {
namespace {

constexpr std::size_t greatestDepth = 16;

/// All nodes of a level ask one question, whose answer is one bit of the leaf's number. The root's is the highest.
struct SymmetricTree {
    std::vector<std::size_t> features; ///< By bit.
    std::vector<float> borders;
    std::vector<double> values, weights; ///< By leaf.

    std::size_t leafOf(std::span<const float> row) const {
        std::size_t leaf = 0;
        for (std::size_t bit = 0; bit < features.size(); ++bit) {
            leaf |= (row[features[bit]] > borders[bit] ? std::size_t{1} : 0) << bit;
        }
        return leaf;
    }

    /// For each set of levels, the expected value if only their answers are known. At the others, a row goes both ways
    /// as the training rows did.
    std::vector<double> expectations(std::size_t leaf) const {
        std::vector<double> expected = values;
        std::vector<double> below = weights;
        for (std::size_t bit = 0; bit < features.size(); ++bit) {
            const std::size_t level = std::size_t{1} << bit;
            for (std::size_t node = 0; node < below.size() / 2; ++node) {
                const double left = below[2 * node];
                const double right = below[2 * node + 1];
                below[node] = left + right;
                for (std::size_t at = 2 * node * level; at < (2 * node + 1) * level; ++at) {
                    const double known = expected[at + (leaf & level)];
                    expected[at] =
                        left + right > 0 ? (left * expected[at] + right * expected[at + level]) / (left + right) : 0;
                    expected[at + level] = known;
                }
            }
            below.resize(below.size() / 2);
        }
        return expected;
    }

    /// Exact Shapley values, from all subsets of the tree's few features. The last of `sums` is the base value.
    void addContributions(std::span<const float> row, std::span<double> sums) const {
        const std::vector<double> expected = expectations(leafOf(row));
        std::map<std::size_t, std::size_t> levelsOfFeature;
        for (std::size_t bit = 0; bit < features.size(); ++bit) {
            levelsOfFeature[features[bit]] |= std::size_t{1} << bit;
        }
        std::vector<std::size_t> levelsOfSubset{0};
        for (const auto& [feature, levels] : levelsOfFeature) {
            for (std::size_t subset = 0, count = levelsOfSubset.size(); subset < count; ++subset) {
                levelsOfSubset.push_back(levelsOfSubset[subset] | levels);
            }
        }
        const auto players = static_cast<double>(levelsOfFeature.size());
        std::array<double, greatestDepth> shareOfSize{1 / std::max(1.0, players)};
        for (int size = 1; size < players; ++size) {
            shareOfSize[size] = shareOfSize[size - 1] * size / (players - size);
        }
        for (const auto& [feature, levels] : levelsOfFeature) {
            for (std::size_t subset = 0; subset < levelsOfSubset.size(); ++subset) {
                if (const std::size_t known = levelsOfSubset[subset]; (known & levels) == 0) {
                    sums[feature] += shareOfSize[std::popcount(subset)] * (expected[known | levels] - expected[known]);
                }
            }
        }
        sums.back() += expected.front();
    }
};

/// Scoring and explaining need no Python.
class CatBoost final : public FittedModel {
public:
    explicit CatBoost(std::string_view text) : text_(text) {
        const auto json = nlohmann::json::parse(text);
        json.at("gains").get_to(gains_);
        json.at("bias").get_to(bias_);
        for (const auto& each : json.at("trees")) {
            const SymmetricTree& tree = trees_.emplace_back(
                SymmetricTree{each.at("features"), each.at("borders"), each.at("values"), each.at("weights")});
            const std::size_t depth = tree.features.size();
            if (depth > greatestDepth || tree.borders.size() != depth ||
                tree.values.size() != std::size_t{1} << depth || tree.weights.size() != tree.values.size() ||
                std::ranges::any_of(tree.features, [&](std::size_t feature) { return feature >= gains_.size(); })) {
                throw Error("the parts of a tree do not fit each other");
            }
        }
    }

    std::size_t columns() const override { return gains_.size(); }

    std::vector<float> margins(const Matrix& features) const override {
        std::vector<float> result(features.rows());
        for (std::size_t row = 0; row < result.size(); ++row) {
            double sum = bias_;
            for (const SymmetricTree& tree : trees_) {
                sum += tree.values[tree.leafOf(features.row(row))];
            }
            result[row] = static_cast<float>(sum);
        }
        return result;
    }

    std::vector<float> contributions(const Matrix& features) const override {
        std::vector<float> result;
        for (std::size_t row = 0; row < features.rows(); ++row) {
            std::vector<double> sums(columns());
            sums.push_back(bias_);
            for (const SymmetricTree& tree : trees_) {
                tree.addContributions(features.row(row), sums);
            }
            result.insert(result.end(), sums.begin(), sums.end());
        }
        return result;
    }

    std::vector<float> gains() const override { return gains_; }
    std::string save() const override { return text_; }

private:
    std::string text_;
    std::vector<float> gains_;
    double bias_ = 0;
    std::vector<SymmetricTree> trees_;
};

} // namespace

FittedModel::Pointer fitCatBoost(const FitRequest& request) {
    const BoosterSettings& settings = request.settings;
    nlohmann::json parameters{{"depth", settings.depth},
                              {"learning_rate", settings.rate},
                              {"iterations", settings.trees},
                              {"l2_leaf_reg", settings.leafL2},
                              {"min_data_in_leaf", static_cast<int>(settings.minChildWeight)},
                              {"rsm", settings.sampling},
                              {"scale_pos_weight", request.positiveWeight},
                              {"random_seed", request.seed}};
    if (settings.baggingTemperature > 0) {
        parameters.update({{"bootstrap_type", "Bayesian"}, {"bagging_temperature", settings.baggingTemperature}});
    }
    return loadCatBoost(trainInHelper(parameters.dump(), request));
}

FittedModel::Pointer loadCatBoost(std::string_view bytes) {
    return std::make_shared<CatBoost>(bytes);
}

} // namespace revprobe
