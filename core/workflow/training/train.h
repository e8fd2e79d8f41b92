#pragma once

#include "core/workflow/probe.h"
#include "core/workflow/training/training_set.h"

namespace revprobe {

/// Trains on the labelled documents outside the file's own test split, makes the result the active detector, and
/// scores the project with it.
Detector trainProject(Engine& engine, const Project& project, const TrainOptions& options, const Job& job = {});
/// The training alone.
StoredDetector trainDetector(Engine& engine, const Project& project, const TrainOptions& options, const Job& job = {});

/// Probes the built-in corpus with a model, where it has not been, and trains on it alone.
Detector trainOnCorpus(Engine& engine, ProbeOptions probing, const TrainOptions& options, const Job& job = {});

} // namespace revprobe
