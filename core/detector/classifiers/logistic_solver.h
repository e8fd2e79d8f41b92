#pragma once

#include "core/detector/classifiers/fitted_model.h"

namespace revprobe {

/// The weights, then the intercept, that minimise the weighted log loss of standardised rows plus half the weights'
/// squared length: scikit-learn's C = 1.
std::vector<double> solveLogistic(const Matrix& rows, const FitRequest& request);

} // namespace revprobe
