#pragma once

#include "core/base/message.h"

#include <array>

namespace revprobe {

/// How much harm a finding could do. Projects store these numbers.
enum class Severity { Low, Medium, High };

inline constexpr std::array allSeverities{Severity::High, Severity::Medium, Severity::Low};

/// As files spell it.
inline const char* keyOf(Severity severity) {
    return std::array{"low", "medium", "high"}[static_cast<std::size_t>(severity)];
}

inline Message titleOf(Severity severity) {
    return Message(std::array{translatable("Low"), translatable("Medium"),
                              translatable("High")}[static_cast<std::size_t>(severity)]);
}

} // namespace revprobe
