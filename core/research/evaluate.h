#pragma once

#include "core/research/rounds.h"
#include "core/workflow/training/training_set.h"

namespace revprobe {

struct EvaluateOptions {
    std::vector<std::string> baselines; ///< Their keys.
    std::optional<int> samplingPairs;   ///< Run the slow baselines on so many pairs only.
    bool authorsProtocol = false;
};

struct Evaluation {
    using Split = TestPlan::Split;

    Metrics result;
    Split split = Split::Fifth;
    int folds = 0;
    std::string featureSet;
    int features = 0;
    ModelIdentity modelIdentity;
    std::optional<double> twinAuroc; ///< If twins were held out.
    ScoredPairs pairs;
    std::vector<std::pair<std::string, ScoredPairs>> baselines;
};

/// Without `folds`, holds out the file's own test split, or else a fifth of the groups. Changes nothing, but keeps
/// what the baselines measured.
Evaluation evaluateProject(Engine& engine, const Project& project, const TrainOptions& options,
                           std::optional<int> folds, const Job& job = {}, const EvaluateOptions& more = {});

} // namespace revprobe
