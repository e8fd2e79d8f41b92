#pragma once

#include "core/base/message.h"

#include <array>
#include <vector>

namespace revprobe {

/// A sign that a pair cannot be judged like the others. Projects store these numbers as bits.
enum class Alert { NoSource, NotEnglish, OtherPatient, Unrelated, Swapped };

inline constexpr std::array allAlerts{Alert::NoSource, Alert::NotEnglish, Alert::OtherPatient, Alert::Unrelated,
                                      Alert::Swapped};

/// As files spell it: "no-source".
const char* keyOf(Alert alert);
/// A few words, for a list.
Message titleOf(Alert alert);
/// What is wrong and what to do, in whole sentences.
Message explanationOf(Alert alert);

/// The alerts of one pair.
struct Alerts {
    int bits = 0;

    /// With these, scores would reassure without cause, so the pair gets none.
    static Alerts preventing() {
        return {1 << static_cast<int>(Alert::NoSource) | 1 << static_cast<int>(Alert::NotEnglish)};
    }

    void add(Alert alert) { bits |= 1 << static_cast<int>(alert); }
    bool has(Alert alert) const { return (bits & 1 << static_cast<int>(alert)) != 0; }
    bool empty() const { return bits == 0; }
    bool preventChecking() const { return (bits & preventing().bits) != 0; }
    /// The gravest first.
    std::vector<Alert> list() const;
    bool operator==(const Alerts&) const = default;
};

Alerts findAlerts(std::string_view source, std::string_view summary);

} // namespace revprobe
