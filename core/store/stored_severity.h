#pragma once

#include "core/document/severity.h"
#include "core/store/database.h"

namespace revprobe {

inline std::optional<int> numberOf(std::optional<Severity> severity) {
    return severity ? std::optional(static_cast<int>(*severity)) : std::nullopt;
}

inline std::optional<Severity> readSeverity(const Database& database, const Statement& row, int column) {
    const auto number = row.optionalKey(column);
    if (number && (*number < 0 || *number >= std::ssize(allSeverities))) {
        database.throwDamaged();
    }
    return number ? std::optional(static_cast<Severity>(*number)) : std::nullopt;
}

} // namespace revprobe
