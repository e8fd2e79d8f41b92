#include "core/audit/rates.h"

#include "core/evaluation/intervals.h"
#include "core/evaluation/spread.h"

#include <array>
#include <cmath>
#include <unordered_map>

namespace revprobe {

double studentT(int degreesOfFreedom) {
    constexpr std::array first{12.706, 4.303, 3.182, 2.776, 2.571};
    if (degreesOfFreedom <= std::ssize(first)) {
        return first.at(degreesOfFreedom - 1);
    }
    // Fisher's expansion, which from here on is right to three places.
    const double inverse = 1.0 / degreesOfFreedom;
    return 1.95996 + inverse * (2.37227 + inverse * (2.82250 + inverse * (2.55585 + inverse * 1.58953)));
}

std::pair<double, double> skewedInterval(double estimate, double standardError, int degreesOfFreedom) {
    const double factor = std::exp(studentT(degreesOfFreedom) * standardError / estimate);
    return {estimate / factor, estimate * factor};
}

std::optional<Rate> meanRate(std::span<const Observation> letters) {
    if (letters.empty()) {
        return std::nullopt;
    }
    double weight = 0;
    double squaredWeight = 0;
    double errors = 0;
    for (const Observation& letter : letters) {
        weight += letter.weight;
        squaredWeight += letter.weight * letter.weight;
        errors += letter.weight * letter.errors;
    }
    Rate rate{errors / weight, {}, static_cast<int>(letters.size())};
    std::unordered_map<std::int64_t, double> residuals(letters.size());
    for (const Observation& letter : letters) {
        residuals[letter.source] += letter.weight * (letter.errors - rate.value) / weight;
    }
    const auto sources = static_cast<int>(residuals.size());
    if (sources < fewestSources) {
        return rate;
    }
    const double effectiveLetters = weight * weight / squaredWeight;
    if (errors == 0) {
        rate.interval = {0, limitOfNone / effectiveLetters};
        return rate;
    }
    double variance = 0;
    for (const auto& [source, residual] : residuals) {
        variance += residual * residual * sources / (sources - 1);
    }
    // Letters that happen to have the same count do not make the rate certain.
    if (constexpr double none = 1e-18; variance < none) {
        variance = rate.value / effectiveLetters;
    }
    rate.interval = skewedInterval(rate.value, std::sqrt(variance), sources - 1);
    return rate;
}

std::optional<Rate> meanDifference(std::span<const double> differences) {
    if (differences.empty()) {
        return std::nullopt;
    }
    const auto count = static_cast<int>(differences.size());
    const auto [mean, variance] = Spread::of(differences);
    Rate rate{mean, {}, count};
    if (count >= fewestSources && variance > 0) {
        const double half = studentT(count - 1) * std::sqrt(variance / count);
        rate.interval = {rate.value - half, rate.value + half};
    }
    return rate;
}

} // namespace revprobe
