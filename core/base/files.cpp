#include "core/base/files.h"

#include "core/base/message.h"

#include <cerrno>
#include <cstdlib>
#include <random>
#include <sstream>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace revprobe {
namespace fs = std::filesystem;
namespace {

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

void writeTo(const fs::path& path, const fs::path& shownAs, const std::function<void(std::ostream&)>& write) {
    std::ofstream out(path, std::ios::binary);
    if (out) {
        write(out);
        out.close();
    }
    if (!out) {
        throw Error("%1: cannot write the file: %2", shownAs, lastSystemError());
    }
}

/// Else a power cut soon after the renaming can leave an empty file.
void flushToDisk([[maybe_unused]] const fs::path& file) {
#ifndef _WIN32
    if (const int handle = open(file.c_str(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        fsync(handle);
        close(handle);
    }
#endif
}

void replace(const fs::path& file, bool isPrivate, const std::function<void(std::ostream&)>& write) {
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        writeTo(file, file, write);
        return;
    }
    const fs::path target = fs::exists(old) ? fs::canonical(file) : file;
    const fs::path draft = draftOf(target);
    try {
        writeTo(draft, file, [&](std::ostream& out) {
            if (fs::exists(old) || isPrivate) {
                fs::permissions(draft, fs::exists(old) ? old.permissions() : ownerOnly, error);
            }
            write(out);
        });
        flushToDisk(draft);
        fs::rename(draft, target, error);
        if (error) {
            throw Error("%1: cannot write the file: %2", file, error.message());
        }
    } catch (...) {
        fs::remove(draft, error);
        throw;
    }
}

} // namespace

std::ifstream openFile(const fs::path& file) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        throw Error("%1: this is a folder, not a file", file);
    }
    std::ifstream in(file, std::ios::binary);
    if (!in) {
        throw Error("%1: cannot read the file: %2", file, lastSystemError());
    }
    return in;
}

std::string readFile(const fs::path& file) {
    std::ostringstream content;
    content << openFile(file).rdbuf();
    return std::move(content).str();
}

void replaceFile(const fs::path& file, const std::function<void(std::ostream&)>& write) {
    replace(file, false, write);
}

void replacePrivateFile(const fs::path& file, const std::function<void(std::ostream&)>& write) {
    replace(file, true, write);
}

fs::path draftOf(const fs::path& file) {
    return fs::path(file) += "." + std::to_string(std::random_device()()) + ".part";
}

void createFolder(const fs::path& folder) {
    if (std::error_code error; !fs::create_directories(folder, error) && error) {
        throw Error("%1: cannot create the folder: %2", folder, error.message());
    }
}

std::optional<std::string> environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

fs::path userCacheFolder() {
    if (const auto folder = environmentVariable("XDG_CACHE_HOME")) {
        return *folder;
    }
    return fs::path(environmentVariable("HOME").value_or(environmentVariable("USERPROFILE").value_or("."))) / ".cache";
}

} // namespace revprobe
