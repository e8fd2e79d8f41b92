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
    ErrorType{"condition_unsupported", translatable("Unsupported condition"), translatable("condition")},
    ErrorType{"procedure_unsupported", translatable("Unsupported procedure"), translatable("procedure")},
    ErrorType{"medication_unsupported", translatable("Unsupported medication"), translatable("medication")},
    ErrorType{"time_unsupported", translatable("Unsupported time"), translatable("time")},
    ErrorType{"location_unsupported", translatable("Unsupported location"), translatable("location")},
    ErrorType{"number_unsupported", translatable("Unsupported number"), translatable("number")},
    ErrorType{"name_unsupported", translatable("Unsupported name"), translatable("name")},
    ErrorType{"word_unsupported", translatable("Unsupported word"), translatable("wording")},
    ErrorType{"other_unsupported", translatable("Unsupported, other"), translatable("other")},
    ErrorType{"contradicted_fact", translatable("Contradicted fact"), translatable("contradicted")},
    ErrorType{"incorrect_fact", translatable("Incorrect fact"), translatable("incorrect")},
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
