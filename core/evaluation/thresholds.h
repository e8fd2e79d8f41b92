#pragma once

#include "core/base/message.h"
#include "core/evaluation/metrics.h"

#include <array>

namespace revprobe {

struct ThresholdKind {
    std::string_view key;
    const char* title;
    /// How many times recall counts more than precision: the threshold has the best F-score with this beta.
    double recallWeight;
};

inline constexpr std::array thresholdKinds{
    ThresholdKind{"few-false-alarms", translatable("Few false alarms"), 0.5},
    ThresholdKind{"balanced", translatable("Balanced"), 1},
    ThresholdKind{"miss-little", translatable("Miss little"), 3},
};
inline constexpr std::size_t balancedThreshold = 1;

struct NamedThreshold {
    std::string name; ///< A ThresholdKind's key.
    float value = 0;

    Message title() const;
};

/// One of each kind, highest first.
std::vector<NamedThreshold> chooseThresholds(std::span<const Scored> heldOut);

} // namespace revprobe
