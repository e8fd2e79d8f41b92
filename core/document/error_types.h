#pragma once

#include "core/base/message.h"

#include <algorithm>
#include <array>
#include <optional>

namespace revprobe {

struct ErrorType {
    std::string_view key; ///< As labels spell it.
    const char* title;
    const char* word; ///< Where there is room for one only.
};

/// The eleven of the paper's data. Their order is part of the project and detector formats.
inline constexpr std::array errorTypes{
    ErrorType{"condition_unsupported", "Unsupported condition", "condition"},
    ErrorType{"procedure_unsupported", "Unsupported procedure", "procedure"},
    ErrorType{"medication_unsupported", "Unsupported medication", "medication"},
    ErrorType{"time_unsupported", "Unsupported time", "time"},
    ErrorType{"location_unsupported", "Unsupported location", "location"},
    ErrorType{"number_unsupported", "Unsupported number", "number"},
    ErrorType{"name_unsupported", "Unsupported name", "name"},
    ErrorType{"word_unsupported", "Unsupported word", "wording"},
    ErrorType{"other_unsupported", "Unsupported, other", "other"},
    ErrorType{"contradicted_fact", "Contradicted fact", "contradicted"},
    ErrorType{"incorrect_fact", "Incorrect fact", "incorrect"},
};

inline std::optional<std::size_t> findErrorType(std::string_view key) {
    const auto* found = std::ranges::find(errorTypes, key, &ErrorType::key);
    return found == errorTypes.end() ? std::nullopt : std::optional(found - errorTypes.begin());
}

/// A type of the user's own stays as it is.
inline Message titleOfErrorType(std::string_view key) {
    const auto type = findErrorType(key);
    return type ? Message(errorTypes[*type].title) : Message("%1", key);
}

} // namespace revprobe
