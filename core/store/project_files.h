#pragma once

#include <filesystem>
#include <vector>

/// The files that RevProbe and SQLite keep beside a project.
namespace revprobe {

inline constexpr const char* partExtension = ".revprobe-part";

std::filesystem::path logOf(const std::filesystem::path& project);
std::filesystem::path logIndexOf(const std::filesystem::path& project);
std::filesystem::path backupOf(const std::filesystem::path& project, int formatVersion);
/// Where a project's parts go unless they are named.
std::filesystem::path partsFolderOf(const std::filesystem::path& project);

/// The backups that exist, with any that a migration did not finish.
std::vector<std::filesystem::path> backupsOf(const std::filesystem::path& project);
/// The parts in that folder, with their own backups.
std::vector<std::filesystem::path> partsOf(const std::filesystem::path& project);

/// Whether this user may change the file, and make SQLite's own files beside it.
bool isWritable(const std::filesystem::path& project);

} // namespace revprobe
