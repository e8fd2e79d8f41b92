#pragma once

#include "core/base/message.h"
#include "core/evidence/feature_group.h"

#include <map>
#include <optional>

namespace revprobe {

/// In snake case, for scripts.
const char* keyOf(FeatureGroup group);
Message titleOf(FeatureGroup group);
std::optional<FeatureGroup> findFeatureGroup(std::string_view key);

struct FeatureDescription {
    FeatureGroup group;
    Message meaning;         ///< In plain language.
    std::string_view source; ///< The id of its evidence source. Empty for a head's output.
};

/// Throws an Error for a name that no set has.
FeatureDescription describeFeature(std::string_view name);

/// A feature's name that the catalogue knows, so that a misspelt one is an Error where it is written.
class FeatureId {
public:
    explicit FeatureId(std::string name) : name_(std::move(name)) { describeFeature(name_); }
    const std::string& name() const { return name_; }

private:
    std::string name_;
};

/// The numbers of the names in each group.
std::map<FeatureGroup, std::vector<std::size_t>> columnsByGroup(const std::vector<std::string>& names);

/// A group's names, with `number` for the window or the count of candidates.
std::vector<std::string> namesIn(FeatureGroup group, int number = 0);

} // namespace revprobe
