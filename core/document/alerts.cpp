#include "core/document/alerts.h"

#include <algorithm>

namespace revprobe {

const char* keyOf(Alert alert) {
    constexpr std::array keys{"no-source", "not-english", "other-patient", "unrelated", "swapped"};
    return keys.at(static_cast<std::size_t>(alert));
}

Message titleOf(Alert alert) {
    const std::array titles{Message("No note"), Message("Not English"), Message("Other patient?"),
                            Message("Unrelated?"), Message("Swapped?")};
    return titles.at(static_cast<std::size_t>(alert));
}

Message explanationOf(Alert alert) {
    const std::array explanations{
        Message(
            "The note is empty, or only a placeholder or headings, so there is nothing to compare the summary with."),
        Message("The note or the summary is not in English, the only language that RevProbe can check."),
        Message(
            "The note may be another patient's: a name, a record number or a date of birth differs between the two."),
        Message("The note and the summary have almost nothing in common. Make sure that they belong together."),
        Message("The note and the summary may have been swapped. Make sure that each is on its own side.")};
    return explanations.at(static_cast<std::size_t>(alert));
}

std::vector<Alert> Alerts::list() const {
    std::vector<Alert> alerts;
    std::ranges::copy_if(allAlerts, std::back_inserter(alerts), [this](Alert alert) { return has(alert); });
    return alerts;
}

} // namespace revprobe
