#include "core/store/write_ahead_log.h"

#include "core/store/project_files.h"

#include <algorithm>
#include <array>

#ifdef __linux__
#include <sys/vfs.h>
#endif

namespace revprobe {
namespace {

namespace fs = std::filesystem;

/// The write-ahead log needs memory shared between all who open the file, so it is only for known local disks.
bool isOnLocalDisk([[maybe_unused]] const std::filesystem::path& file) {
#ifdef __linux__
    // ext2/3/4, XFS, Btrfs, tmpfs, overlayfs, F2FS, ZFS
    constexpr std::array local{0xEF53U, 0x58465342U, 0x9123683EU, 0x01021994U, 0x794C7630U, 0xF2F52010U, 0x2FC12FC1U};
    struct statfs system{};
    return statfs(file.c_str(), &system) == 0 && std::ranges::count(local, static_cast<unsigned>(system.f_type)) > 0;
#else
    return false;
#endif
}

struct Commits {
    Key made = 0;
    Key inFile = 0; ///< How many were surely in the file itself when the last was made.
};

/// None before format 4. Unset if the pages do not fit together.
std::optional<Commits> commitsOf(const Database& database) {
    try {
        if (!database.run("SELECT 1 FROM sqlite_schema WHERE name = 'commits'")) {
            return Commits();
        }
        Statement row = database.query("SELECT made, in_file FROM commits");
        return row.next() ? std::optional(Commits{row.key(0), row.key(1)}) : std::nullopt;
    } catch (const DamagedProject&) {
        return std::nullopt;
    }
}

bool continuesFile(const Database& database) {
    // The file is read before and after, since another program may be writing to both meanwhile.
    const auto before = commitsOf(Database(Database::WithoutLog(), database.file()));
    const auto logged = commitsOf(database);
    const auto after = commitsOf(Database(Database::WithoutLog(), database.file()));
    if (!before || !after) {
        return true; // A checkpoint is under way, or was cut short, and only the log can complete it.
    }
    return logged && before->made <= logged->made && logged->inFile <= after->made;
}

} // namespace

void refuseStaleLog(const Database& database) {
    const fs::path log = logOf(database.file());
    std::error_code missing;
    if (fs::file_size(log, missing) == 0 || missing || fs::is_empty(database.file(), missing)) {
        return;
    }
    database.setCheckpointOnClose(false);
    if (!database.usesLog() || !continuesFile(database)) {
        throw Error("%1: the log %2 belongs to another state of this project, as when a backup has been put in its "
                    "place. Nothing was changed. To open the file as it is, delete the log, and %3 if that is there.",
                    database.file(), log, logIndexOf(database.file()).filename());
    }
    database.setCheckpointOnClose(!database.isReadOnly());
}

void unlockLog(const fs::path& project) {
    std::error_code ignored;
    for (const fs::path& file : {logOf(project), logIndexOf(project)}) {
        if (fs::exists(file, ignored) && !isWritable(file) && isWritable(project)) {
            fs::permissions(file, fs::status(project, ignored).permissions(), ignored);
        }
    }
}

void chooseJournal(const Database& database) {
    database.run(isOnLocalDisk(database.file()) ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE");
}

} // namespace revprobe
