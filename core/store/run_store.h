#pragma once

#include "core/features/measurement.h"
#include "core/store/database.h"

namespace revprobe {

/// All measurements of one instrument. Probing again with it adds to the same run.
struct Run {
    Key key = 0;
    Instrument instrument;
    std::string featureSet; ///< What was last asked for, and so the default for training.
};

class RunStore {
public:
    explicit RunStore(const Database& database) : database_(database) {}

    /// The one that was last probed with.
    std::optional<Run> last() const;
    std::optional<Key> find(const Instrument& instrument) const;
    /// Creates the instrument's run if need be, and makes it the last.
    Run use(const Instrument& instrument, const std::string& featureSet) const;

    /// Documents whose newest version the run lacks. Each list shares a source.
    std::vector<std::vector<Key>> missing(std::optional<Key> run) const;
    int countProbed(Key run) const;
    int countWindowed(Key run) const;

    void save(Key run, Key version, const Measurement& measurement) const;
    /// With the named blocks only.
    std::optional<Measurement> load(Key run, Key version, const std::vector<std::string>& blocks = {}) const;

private:
    FeatureTable loadBlock(Key run, Key version, const std::string& block, int rows) const;

    const Database& database_;
};

} // namespace revprobe
