#include "core/store/project_files.h"

#include <algorithm>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <functional>
#include <unistd.h>
#endif

namespace revprobe {
namespace {

namespace fs = std::filesystem;

/// SQLite follows a symbolic link, and keeps its files beside the target.
fs::path realPathOf(const fs::path& file) {
    std::error_code unknown;
    const fs::path real = fs::weakly_canonical(fs::absolute(file), unknown);
    return unknown ? fs::absolute(file) : real;
}

std::vector<fs::path> filesIn(const fs::path& folder, const std::function<bool(std::string_view name)>& isWanted) {
    std::vector<fs::path> files;
    std::error_code none;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, none)) {
        if (isWanted(entry.path().filename().string())) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

bool isBackup(std::string_view name) {
    return name.ends_with("-backup") || name.ends_with("-backup.partial");
}

bool mayWrite(const fs::path& path) {
#ifdef _WIN32
    return _waccess(path.c_str(), 2) == 0;
#else
    return faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0;
#endif
}

} // namespace

fs::path logOf(const fs::path& project) {
    return realPathOf(project) += "-wal";
}

fs::path logIndexOf(const fs::path& project) {
    return realPathOf(project) += "-shm";
}

fs::path backupOf(const fs::path& project, int formatVersion) {
    return fs::path(project) += ".format" + std::to_string(formatVersion) + "-backup";
}

fs::path partsFolderOf(const fs::path& project) {
    return fs::path(project) += ".parts";
}

std::vector<fs::path> backupsOf(const fs::path& project) {
    const std::string start = project.filename().string() + ".format";
    return filesIn(fs::absolute(project).parent_path(),
                   [&](std::string_view name) { return name.starts_with(start) && isBackup(name); });
}

std::vector<fs::path> partsOf(const fs::path& project) {
    return filesIn(partsFolderOf(project),
                   [](std::string_view name) { return name.ends_with(partExtension) || isBackup(name); });
}

bool isWritable(const fs::path& project) {
    return mayWrite(project) && mayWrite(realPathOf(project).parent_path());
}

} // namespace revprobe
