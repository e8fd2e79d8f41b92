#pragma once

#include "core/facts/medicines/names.h"
#include "core/facts/reading/subjects.h"

namespace revprobe::facts {

/// In days. Anything shorter is no follow-up.
inline constexpr double shortestPlan = 0.9;

/// A follow-up, or anything else with a length of time: a course, a ban on driving.
struct Plan {
    Span tokens;
    const Cue* period = nullptr; ///< Null for a follow-up without a time.
    bool visit = false;
    bool past = false;
    /// Times in the story of an illness count from too many different days to be compared.
    bool history = false;
    Subject own;     ///< Of its own words.
    Subject subject; ///< With those around it.
};

/// The text must outlive them.
std::vector<Plan> plansOf(const ClinicalText& text, std::span<const MedicineName> names);

} // namespace revprobe::facts
