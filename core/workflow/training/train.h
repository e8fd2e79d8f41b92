#pragma once

#include "core/workflow/probe.h"
#include "core/workflow/training/training_set.h"

namespace revprobe {

/// Trains on the labelled documents outside the file's own test split, makes the result the active detector, and
/// scores the project with it. Where the options leave the choice and the model has a built-in detector, it builds on
/// that, and keeps the built-in one unless the result does better on held-out pairs.
Detector trainProject(Engine& engine, const Project& project, const TrainOptions& options, const Job& job = {});
/// The training alone, from nothing.
StoredDetector trainDetector(Engine& engine, const Project& project, const TrainOptions& options, const Job& job = {});

/// Probes the built-in corpus with a model, where it has not been, and trains on it alone.
Detector trainOnCorpus(Engine& engine, ProbeOptions probing, const TrainOptions& options, const Job& job = {});

} // namespace revprobe
