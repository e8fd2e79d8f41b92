#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace revprobe {

/// The files of one record.
struct FolderEntry {
    std::vector<std::filesystem::path> sources, summaries, wholes;
    /// One letter with its notes, whatever their names.
    bool isPatientFolder = false;
    /// The files of such a folder that are no documents.
    std::vector<std::filesystem::path> ignored;

    const std::filesystem::path& first() const;
};

struct FolderListing {
    std::map<std::string, FolderEntry> entries; ///< By id. That of a patient's folder ends in a slash.
    std::vector<std::filesystem::path> ignored; ///< Hidden files are passed over unnamed.
};

FolderListing listFolder(const std::filesystem::path& folder);

} // namespace revprobe
