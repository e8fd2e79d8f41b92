#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <string>

namespace revprobe {

/// Binary mode. These throw an Error that names the file and the cause.
std::ifstream openFile(const std::filesystem::path& file);
std::string readFile(const std::filesystem::path& file);

/// The file holds its old content or the whole new one, whatever happens meanwhile.
/// Something that is not a regular file, such as a pipe, is written to directly.
void replaceFile(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write);

inline constexpr auto ownerOnly = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;

/// The same for what may hold patient text: if the file is new, only its owner can read it.
void replacePrivateFile(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write);

/// A name beside the file, under which its next content can be made.
std::filesystem::path draftOf(const std::filesystem::path& file);

/// With its parents, unless it exists.
void createFolder(const std::filesystem::path& folder);

/// Unset if the variable is missing or empty.
std::optional<std::string> environmentVariable(const char* name);

/// XDG_CACHE_HOME, else ~/.cache.
std::filesystem::path userCacheFolder();

} // namespace revprobe
