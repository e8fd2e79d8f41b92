#pragma once

#include "core/document/anchor.h"
#include "core/document/severity.h"

namespace revprobe {

/// Words of the source that the summary should pass on, and does not.
struct Omission : Anchor {
    enum class Kind { Started, Changed, Stopped, Allergy, FollowUp, Pending };

    Kind kind = Kind::Started;
    Severity severity = Severity::Medium;
    std::string line; ///< A sentence that would say it.
};

/// In the order of Omission::Kind: as files spell it, and as people read it.
inline constexpr std::array<std::pair<const char*, const char*>, 6> omissionKinds{{
    {"started", translatable("New medicine")},
    {"changed", translatable("Changed medicine")},
    {"stopped", translatable("Stopped medicine")},
    {"allergy", translatable("Allergy")},
    {"follow-up", translatable("Follow-up")},
    {"pending", translatable("Pending result")},
}};

inline const char* keyOf(Omission::Kind kind) {
    return omissionKinds[static_cast<std::size_t>(kind)].first;
}

inline Message titleOfOmission(std::string_view key) {
    for (const auto& [known, title] : omissionKinds) {
        if (key == known) {
            return Message(title);
        }
    }
    return Message("%1", key);
}

} // namespace revprobe
