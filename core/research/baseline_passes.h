#pragma once

#include "core/research/baselines/catalogue.h"
#include "core/store/project.h"

namespace revprobe {

/// A pass that some versions of documents need.
struct PassRequest {
    const BaselinePass* pass;
    std::vector<Key> versions;
};

/// The name under which the project keeps a pass's values.
std::string storedNameOf(const BaselinePass& pass, int seed);

/// Loads the model that made a run. Throws an Error if its weights are not the same any more.
Reader loadReader(const ModelIdentity& modelIdentity, EngineOptions engine, const Job& job);

/// Runs what the project lacks of them, and keeps each source's values as they finish. Before a slow pass, a warning
/// says how long it will take.
void runBaselinePasses(const Project& project, const MeasurementSet& measurementSet,
                       const std::vector<PassRequest>& requests, int seed, const EngineOptions& engine, const Job& job);

} // namespace revprobe
