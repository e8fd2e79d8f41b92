#pragma once

#include "core/store/database.h"

namespace revprobe {

inline constexpr int projectFormatVersion = 1;

/// Refuses a file that is not a project or is from a newer release, without changing it, then readies the connection.
/// With `create`, an empty file becomes a project.
void prepareSchema(const Database& database, bool create);

} // namespace revprobe
