#pragma once

#include "core/engine/engine.h"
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
Reader readerOf(Engine& engine, const ModelIdentity& modelIdentity, const RuntimeOptions& runtime, const Job& job);

/// Runs what the project lacks of them, and keeps each source's values as they finish. Before a slow pass, a warning
/// says how long it will take.
void runBaselinePasses(Engine& engine, const Project& project, const MeasurementSet& measurementSet,
                       const std::vector<PassRequest>& requests, int seed, const RuntimeOptions& runtime,
                       const Job& job);

} // namespace revprobe
