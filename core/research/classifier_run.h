#pragma once

#include "core/research/rounds.h"

namespace revprobe {

/// Trains from scratch for each round, threshold and calibration included. Under the authors' split it follows their
/// protocol instead: no calibration, threshold 0.5, and the candidate with the best F1 on the test pairs.
RunResult testClassifier(const LabelledSet& set, const TestPlan& test, const TrainingPlan& plan, const Job& job);

} // namespace revprobe
