#pragma once

#include "core/engine/engine.h"
#include "core/research/experiment_run.h"
#include "core/research/grid.h"

namespace revprobe {

struct Experiment {
    Grid grid;
    std::vector<ExperimentRun> runs;    ///< In the grid's order.
    int alreadyRun = 0;                 ///< Of those, the ones that the project had.
    std::vector<Message> failures;      ///< Models and runs that had to be left out. Each was named in a warning.
    std::vector<ExperimentRun> repeats; ///< The plain runs again, with the further seeds.
};

/// Imports the grid's data, probes it once with each model, and runs the runs that the project lacks. Each is kept as
/// it finishes. The project's detector and its last probing run stay what they were.
Experiment runExperiment(Engine& engine, const Project& project, const Grid& grid, const RuntimeOptions& runtime,
                         const Job& job = {});

} // namespace revprobe
