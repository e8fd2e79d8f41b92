#pragma once

#include "core/model/hub/model_source.h"
#include "core/model/placement.h"
#include "core/store/project.h"

namespace revprobe {

/// What is left empty is as in the project's last run, else the default.
struct ProbeOptions {
    std::string model;
    std::string revision;
    std::string featureSet;
    std::optional<Precision> precision;
    EngineOptions engine; ///< Its precision is ignored.
};

struct ProbeResult {
    Instrument instrument;
    int probed = 0;
    int alreadyProbed = 0;
    int refused = 0; ///< Each was named in a warning.
};

/// The model that `probeProject` would use.
ModelRequest modelFor(const Project& project, const ProbeOptions& options);

/// Probes the pairs that are missing or stale. Each is committed as it finishes, scored if the active detector fits,
/// and then passed to `onSaved`.
ProbeResult probeProject(const Project& project, const ProbeOptions& options, const Job& job = {},
                         const std::function<void(Key document)>& onSaved = {});

} // namespace revprobe
