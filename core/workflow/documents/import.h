#pragma once

#include "core/formats/reader.h"

namespace revprobe {

class Project;

/// A pair's id is in the project already, with other content.
class ImportConflict : public Error {
public:
    using Error::Error;
};

struct ImportResult {
    int added = 0;
    int updated = 0;
    int unchanged = 0;
    int skipped = 0; ///< Bad records, each named in a warning.
};

/// All or nothing; creates the project if need be. With `update`, a pair replaces the one that has its id.
ImportResult importPairs(const std::filesystem::path& projectFile, const std::vector<std::filesystem::path>& files,
                         bool update = false, const Job& job = {}, const ReadOptions& options = {});
ImportResult importPairs(const Project& project, const std::vector<std::filesystem::path>& files, bool update = false,
                         const Job& job = {}, const ReadOptions& options = {});

/// One pair that no file holds. If its id is taken, a number is added to it. Returns its key in the project.
std::int64_t addPair(const Project& project, Document document);

} // namespace revprobe
