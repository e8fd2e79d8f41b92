#pragma once

#include "core/store/database.h"

#include <span>
#include <vector>

namespace revprobe {

/// What baselines measured, and the runs of experiments.
class ResearchStore {
public:
    explicit ResearchStore(const Database& database) : database_(database) {}

    void saveValues(Key measurementSet, Key version, const std::string& name, std::span<const float> values) const;
    bool hasValues(Key measurementSet, Key version, const std::string& name) const;
    std::optional<std::vector<float>> loadValues(Key measurementSet, Key version, const std::string& name) const;

    /// The settings identify a run: of two with the same, the first stands.
    Key saveRun(const std::string& settings, std::string_view result) const;
    std::optional<Key> findRun(const std::string& settings) const;
    /// The oldest first.
    std::vector<Key> runs() const;
    /// Its settings and its result. Throws an Error if there is none.
    std::pair<std::string, std::string> loadRun(Key key) const;

private:
    const Database& database_;
};

} // namespace revprobe
