#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace revprobe {

/// Errors a letter, or a difference of two such figures.
struct Rate {
    double value = 0;
    std::optional<std::pair<double, double>> interval; ///< 95%. Unset if the letters are too few for one.
    int letters = 0;                                   ///< Those that it rests on.
};

/// The errors of one letter.
struct Observation {
    double errors = 0;
    double weight = 1; ///< How many letters it stands for.
    std::int64_t source = 0;
};

/// Their weighted mean, as an estimate for all such letters. Those of one source do not count as independent.
std::optional<Rate> meanRate(std::span<const Observation> letters);
/// The mean of differences, each from a source of its own.
std::optional<Rate> meanDifference(std::span<const double> differences);

/// For an estimate that cannot be negative. It is symmetric in the logarithm, because counts of errors are skewed.
std::pair<double, double> skewedInterval(double estimate, double standardError, int degreesOfFreedom);
/// The 97.5th percentile of Student's t.
double studentT(int degreesOfFreedom);
/// The 95% limit of a Poisson mean when nothing was counted.
inline constexpr double limitOfNone = 3.689;

} // namespace revprobe
