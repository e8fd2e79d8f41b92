#pragma once

#include "core/features/measurement.h"
#include "core/store/database.h"

namespace revprobe {

/// All measurements of one instrument. Probing again with it adds to the same run.
struct Run {
    Key key = 0;
    Instrument instrument;
    std::string featureSet;     ///< What was last asked for, and so the default for training.
    Scope scope = Scope::Paper; ///< The most that it has of any document.
};

class RunStore {
public:
    explicit RunStore(const Database& database) : database_(database) {}

    /// The one that was last probed with.
    std::optional<Run> last() const;
    Run byKey(Key run) const;
    std::optional<Key> find(const Instrument& instrument) const;
    /// Creates the instrument's run if need be, and makes it the last.
    Run use(const Instrument& instrument, const std::string& featureSet) const;

    /// Documents whose newest version the run lacks. Each list shares a source.
    std::vector<std::vector<Key>> missing(std::optional<Key> run) const;
    /// The same for those that `lacks` picks among the documents that the run does have.
    std::vector<std::vector<Key>> missing(std::optional<Key> run,
                                          const std::function<bool(Key document, Key version)>& lacks) const;
    int countProbed(Key run) const;
    int countWindowed(Key run) const;

    void save(Key run, Key version, const Measurement& measurement) const;
    /// With the named blocks only.
    std::optional<Measurement> load(Key run, Key version, const std::vector<std::string>& blocks = {}) const;
    bool hasBlock(Key run, Key version, const std::string& block) const;
    bool hasWide(Key run, Key version) const;
    /// Throws an Error if one is not there.
    WideTable loadWide(Key run, Key version, const std::string& block, std::size_t rows) const;

    /// What linear probes, named by their identity, made of wide tables that were not kept.
    void saveProbeOutputs(Key run, Key version, const std::string& probes, std::span<const float> values) const;
    std::optional<std::vector<float>> loadProbeOutputs(Key run, Key version, const std::string& probes) const;

private:
    Scope scopeOf(Key run) const;
    FeatureTable loadBlock(Key run, Key version, const std::string& block, int rows) const;

    const Database& database_;
};

} // namespace revprobe
