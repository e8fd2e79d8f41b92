#include "core/nn/decoder/rope.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace revprobe {
namespace {

constexpr double turn = 2 * std::numbers::pi;

/// 1 where a plane keeps its frequency, 0 where it is slowed by the whole factor.
double shareKept(const RopeConfig& rope, int headWidth, int plane, double frequency) {
    switch (rope.scaling) {
    case RopeConfig::Scaling::Linear:
        return 0;
    case RopeConfig::Scaling::Llama3:
        return (rope.originalContext * frequency / turn - rope.slowTurns) / (rope.fastTurns - rope.slowTurns);
    case RopeConfig::Scaling::Yarn: {
        const auto planeTurning = [&](double turns) {
            return headWidth * std::log(rope.originalContext / (turns * turn)) / (2 * std::log(rope.theta));
        };
        const double fast = std::max(std::floor(planeTurning(rope.fastTurns)), 0.0);
        const double slow = std::min(std::ceil(planeTurning(rope.slowTurns)), headWidth - 1.0);
        return 1 - (plane - fast) / std::max(slow - fast, 0.001);
    }
    case RopeConfig::Scaling::None:
        break;
    }
    return 1;
}

} // namespace

std::vector<float> ropeFrequencies(const RopeConfig& rope, int headWidth) {
    std::vector<float> frequencies(headWidth / 2);
    for (int plane = 0; plane < headWidth / 2; ++plane) {
        // Rounded as transformers rounds it: thousands of positions magnify the last bit.
        const float exponent = static_cast<float>(2 * plane) / static_cast<float>(headWidth);
        const double frequency = 1.0F / std::pow(static_cast<float>(rope.theta), exponent);
        const double kept = std::clamp(shareKept(rope, headWidth, plane, frequency), 0.0, 1.0);
        frequencies[plane] = static_cast<float>(frequency * (kept + (1 - kept) / rope.factor));
    }
    return frequencies;
}

} // namespace revprobe
