#pragma once

#include "core/store/database.h"
#include "core/store/project_files.h"

namespace revprobe {

inline constexpr int projectFormatVersion = 6;

/// Refuses a file that is not a project or is from a newer release, without changing it, then readies the connection.
/// With `create`, an empty file becomes a project. One of an older format is copied to `backupOf`, then migrated.
void prepareSchema(const Database& database, bool create);

/// Call first. A read-only project of an older format cannot be migrated, so a copy in memory is, and stays read-only.
void migrateIfReadOnly(Database& database);

} // namespace revprobe
