#include "core/audit/control_chart.h"

#include <array>
#include <cmath>

namespace revprobe {

ControlChart ControlChart::of(const std::map<std::string, std::vector<Observation>>& months) {
    ControlChart chart;
    std::vector<double> effectiveLetters;
    double allWeight = 0;
    double squares = 0;
    double freedom = 0;
    for (const auto& [month, letters] : months) {
        const double mean = meanRate(letters).value().value;
        double weight = 0;
        double squaredWeight = 0;
        for (const Observation& letter : letters) {
            weight += letter.weight;
            squaredWeight += letter.weight * letter.weight;
            squares += letter.weight * std::pow(letter.errors - mean, 2);
        }
        chart.points.push_back({month, static_cast<int>(letters.size()), mean});
        effectiveLetters.push_back(weight * weight / squaredWeight);
        chart.centre += weight * mean;
        allWeight += weight;
        freedom += weight - squaredWeight / weight;
    }
    chart.centre /= std::max(allWeight, 1.0);
    // With one letter a month there is no spread to see, and a Poisson count's stands in.
    const double variance = freedom >= 1 && squares > 0 ? squares / freedom : chart.centre;
    constexpr int longRun = 8;
    int run = 0;
    for (std::size_t place = 0; place < chart.points.size(); ++place) {
        Point& point = chart.points[place];
        const double reach = 3 * std::sqrt(variance / effectiveLetters[place]);
        point.lowerLimit = std::max(0.0, chart.centre - reach);
        point.upperLimit = chart.centre + reach;
        const bool sameSide =
            place > 0 && (point.value - chart.centre) * (chart.points[place - 1].value - chart.centre) > 0;
        run = sameSide ? run + 1 : 1;
        if (point.value > point.upperLimit) {
            point.signal = Signal::Above;
        } else if (point.value < point.lowerLimit) {
            point.signal = Signal::Below;
        } else if (run >= longRun) {
            point.signal = Signal::Run;
        }
    }
    return chart;
}

const char* keyOf(ControlChart::Signal signal) {
    return std::array{"", "above", "below", "run"}[static_cast<std::size_t>(signal)];
}

} // namespace revprobe
