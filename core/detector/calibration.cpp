#include "core/detector/calibration.h"

#include <algorithm>
#include <cmath>

namespace revprobe {
namespace {

/// Where margins say nothing, the fit could fall, and would turn the ranking over.
constexpr double leastSlope = 1e-3;

double sigmoid(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

struct Objective {
    std::span<const Scored> margins;
    double positiveTarget, negativeTarget;

    double target(const Scored& item) const { return item.label ? positiveTarget : negativeTarget; }

    double loss(const Calibration& at) const {
        double sum = 0;
        for (const Scored& item : margins) {
            const double logOdds = at.slope * item.score + at.intercept;
            sum += std::max(logOdds, 0.0) + std::log1p(std::exp(-std::abs(logOdds))) - target(item) * logOdds;
        }
        return sum;
    }

    Calibration newtonStep(const Calibration& at) const {
        double bySlope = 0;
        double byIntercept = 0;
        double slopeCurvature = 1e-9;
        double interceptCurvature = 1e-9;
        double mixed = 0;
        for (const Scored& item : margins) {
            const double p = sigmoid(at.slope * item.score + at.intercept);
            bySlope += (p - target(item)) * item.score;
            byIntercept += p - target(item);
            slopeCurvature += p * (1 - p) * item.score * item.score;
            mixed += p * (1 - p) * item.score;
            interceptCurvature += p * (1 - p);
        }
        const double slopeStep =
            std::max(leastSlope - at.slope, (mixed * byIntercept - interceptCurvature * bySlope) /
                                                (slopeCurvature * interceptCurvature - mixed * mixed));
        return {slopeStep, -(byIntercept + mixed * slopeStep) / interceptCurvature};
    }
};

} // namespace

Calibration Calibration::fit(std::span<const Scored> margins) {
    const auto positives = static_cast<double>(std::ranges::count_if(margins, &Scored::label));
    const double negatives = static_cast<double>(margins.size()) - positives;
    // Targets just inside 0 and 1 keep the fit finite when the classes separate.
    const Objective objective{margins, (positives + 1) / (positives + 2), 1 / (negatives + 2)};

    Calibration best{leastSlope, std::log((positives + 1) / (negatives + 1))};
    double bestLoss = objective.loss(best);
    for (bool improved = true; improved;) {
        improved = false;
        const Calibration step = objective.newtonStep(best);
        for (int halvings = 0; halvings < 20 && !improved; ++halvings) {
            const Calibration tried{best.slope + std::ldexp(step.slope, -halvings),
                                    best.intercept + std::ldexp(step.intercept, -halvings)};
            if (const double loss = objective.loss(tried); loss < bestLoss - 1e-9) {
                best = tried;
                bestLoss = loss;
                improved = true;
            }
        }
    }
    return best;
}

float Calibration::score(float margin) const {
    return static_cast<float>(sigmoid(slope * margin + intercept));
}

} // namespace revprobe
