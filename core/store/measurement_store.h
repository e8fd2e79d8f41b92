#pragma once

#include "core/evidence/measurement.h"
#include "core/store/database.h"

namespace revprobe {

/// All that one model measured at one precision. Probing again with it adds to the same set. Users know it as a run.
struct MeasurementSet {
    Key key = 0;
    ModelIdentity modelIdentity;
    std::string featureSet;       ///< What was last asked for, and so the default for training.
    std::set<std::string> blocks; ///< Those that it has of any document.
};

class MeasurementStore {
public:
    explicit MeasurementStore(const Database& database) : database_(database) {}

    /// The one that was last probed with.
    std::optional<MeasurementSet> last() const;
    MeasurementSet byKey(Key measurementSet) const;
    std::optional<Key> find(const ModelIdentity& modelIdentity) const;
    /// Creates the model's set if need be, and makes it the last.
    MeasurementSet use(const ModelIdentity& modelIdentity, const std::string& featureSet) const;

    int countProbed(Key measurementSet) const;
    /// Of those, the ones that no alert prevents from being checked.
    int countCheckable(Key measurementSet) const;
    int countWindowed(Key measurementSet) const;

    void save(Key measurementSet, Key version, const Measurement& measurement) const;
    /// With the named blocks only.
    std::optional<Measurement> load(Key measurementSet, Key version, const std::vector<std::string>& blocks = {}) const;
    bool hasBlocks(Key measurementSet, Key version, const std::vector<std::string>& blocks) const;
    /// Whether it has, for each of these, a table of hidden states whose name starts so.
    bool hasStates(Key measurementSet, Key version, const std::vector<std::string>& tables) const;
    /// Of the tables that were kept, sorted.
    std::vector<std::string> stateNames(Key measurementSet, Key version) const;
    /// Throws an Error if one is not there.
    StateTable loadStates(Key measurementSet, Key version, const std::string& block, std::size_t rows) const;

    /// What the heads, named by their identity, made of hidden states that were not kept.
    void saveProjectedStates(Key measurementSet, Key version, const std::string& heads,
                             std::span<const float> values) const;
    std::optional<std::vector<float>> loadProjectedStates(Key measurementSet, Key version,
                                                          const std::string& heads) const;

private:
    std::set<std::string> blocksOf(Key measurementSet) const;
    FeatureTable loadBlock(Key measurementSet, Key version, const std::string& block, int rows) const;

    const Database& database_;
};

} // namespace revprobe
