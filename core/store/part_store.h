#pragma once

#include "core/store/database.h"

namespace revprobe {

struct PartLabel {
    int index = 0;
    int count = 0;
    std::string plan; ///< A hash of the documents that were divided.
    bool finished = false;
};

/// The current versions that share a source.
struct SharedSource {
    std::string sha256;
    std::int64_t sourceBytes = 0;
    std::int64_t summaryBytes = 0;
    std::vector<Key> versions;
};

/// A part is a project that holds one shard of another, and a label. Its documents are named by their versions there.
class PartStore {
public:
    explicit PartStore(const Database& database) : database_(database) {}

    /// Unset unless this project is a part.
    std::optional<PartLabel> label() const;
    void setLabel(const PartLabel& label) const;

    /// What there is to divide.
    std::vector<SharedSource> sources() const;

    /// How many of a part's documents this project has, with the same texts. Call these two outside any transaction.
    int countShared(const std::filesystem::path& part) const;
    /// Copies the measurements of those that the run lacks. All or nothing.
    void copyMeasurements(Key measurementSet, const std::filesystem::path& part, Key partRun) const;

private:
    const Database& database_;
};

} // namespace revprobe
