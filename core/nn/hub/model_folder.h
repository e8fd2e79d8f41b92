#pragma once

#include "core/base/digest.h"
#include "core/base/job.h"

#include <filesystem>
#include <string>
#include <vector>

namespace revprobe::hub {

/// Feeds a file to `digest`, calling `afterBlock` with the size of each block.
void digestFile(const std::filesystem::path& file, Digest& digest, const std::function<void(std::int64_t)>& afterBlock);

/// "sha256:" and a hash of the files' names and contents. Remembered while their sizes and times stay the same.
std::string folderRevision(const std::filesystem::path& folder, const std::vector<std::string>& names, const Job& job);

} // namespace revprobe::hub
