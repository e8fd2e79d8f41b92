#pragma once

#include "core/store/database.h"

namespace revprobe {

/// Throws an Error if the log beside the file continues another state of it, as after a backup was put in its place.
/// SQLite would apply that log, and damage the backup. Call it before anything is read.
void refuseStaleLog(const Database& database);

/// Gives a read-only log and index the mode of their project, which they would keep from being written.
void unlockLog(const std::filesystem::path& project);

/// The log on a known local disk, and a rollback journal anywhere else.
void chooseJournal(const Database& database);

} // namespace revprobe
