#pragma once

#include "core/base/message.h"
#include "core/evidence/feature_group.h"

#include <map>
#include <optional>

namespace revprobe {

/// In snake case, for scripts.
const char* keyOf(FeatureGroup group);
Message titleOf(FeatureGroup group);
/// Of the groups that features of a measurement or of a researcher have.
std::vector<std::string> featureGroupKeys();
std::optional<FeatureGroup> findFeatureGroup(std::string_view key);

/// In an explanation, each stands for all that the heads read of hidden states.
inline constexpr const char* decoderStateFeature = "decoder_state";
inline constexpr const char* encoderStateFeature = "encoder_state";
inline constexpr const char* bothStatesFeature = "both_states";

/// Starts the name of each column that a researcher has brought to an experiment.
inline constexpr const char* extraPrefix = "extra_";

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
