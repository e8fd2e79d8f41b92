#pragma once

#include "core/text/job.h"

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

struct BoosterSettings {
    int depth;
    double rate;
    int trees;
    double sampling; ///< Of rows and of columns.
    double minChildWeight = 1;
    double positiveBoost = 1; ///< Positives weigh this times negatives / positives; with 0, the same as negatives.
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

/// XGBoost's trees. Copies share them.
class Booster {
public:
    /// `labels` are 0 or 1, and hold both. `afterTree` may throw to stop.
    static Booster train(const Matrix& features, std::span<const float> labels, const BoosterSettings& settings,
                         int seed, const std::function<void()>& afterTree);
    /// With further trees, which start from its margins.
    Booster extended(const Matrix& features, std::span<const float> labels, const BoosterSettings& settings, int seed,
                     const std::function<void()>& afterTree) const;
    static Booster load(std::string_view bytes);
    std::string save() const;

    /// Log-odds.
    std::vector<float> margins(const Matrix& features) const;
    /// TreeSHAP: a value for each feature, then the base value. They add up to the margin.
    std::vector<float> contributions(std::span<const float> row) const;
    /// Each feature's share of the trees' total gain.
    std::vector<float> importances() const;

private:
    std::vector<float> predict(std::span<const float> values, std::size_t columns, int type) const;

    std::shared_ptr<void> handle_;
};

} // namespace revprobe
