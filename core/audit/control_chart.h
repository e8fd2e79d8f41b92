#pragma once

#include "core/audit/rates.h"

#include <map>
#include <string>
#include <vector>

namespace revprobe {

/// Errors a letter month by month, with the limits within which chance alone would keep them.
struct ControlChart {
    enum class Signal { None, Above, Below, Run };

    struct Point {
        std::string month; ///< "2026-03".
        int letters = 0;
        double value = 0;
        double lowerLimit = 0, upperLimit = 0;
        Signal signal =
            Signal::None; ///< `Run` for the eighth month in a row on one side of the centre, and later ones.
    };

    double centre = 0;
    std::vector<Point> points;

    /// The limits are three standard errors from the centre, by the spread of the letters within the months.
    static ControlChart of(const std::map<std::string, std::vector<Observation>>& months);
};

/// As files spell it.
const char* keyOf(ControlChart::Signal signal);

} // namespace revprobe
