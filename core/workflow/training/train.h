#pragma once

#include "core/research/rounds.h"
#include "core/workflow/probe.h"

namespace revprobe {

struct TrainOptions {
    std::string featureSet; ///< If empty, that of the last run.
    int seed = 42;
    bool tune = false; ///< Choose among the paper's four settings by out-of-fold AUPRC.
    /// Also train on the built-in corpus, which is probed first where it has not been.
    bool withCorpus = false;
    std::optional<int> corpusPairs; ///< Use only about so many of it.
    EngineOptions engine;           ///< For probing it. Its precision is ignored.
    std::string classifier{defaultClassifier};
};

/// Trains on the labelled documents outside the file's own test split, makes the result the active detector, and
/// scores the project with it.
Detector trainProject(const Project& project, const TrainOptions& options, const Job& job = {});
/// The training alone.
StoredDetector trainDetector(const Project& project, const TrainOptions& options, const Job& job = {});

/// Probes the built-in corpus with a model, where it has not been, and trains on it alone.
Detector trainOnCorpus(ProbeOptions probing, const TrainOptions& options, const Job& job = {});

struct EvaluateOptions {
    std::vector<std::string> baselines; ///< Their keys.
    std::optional<int> samplingPairs;   ///< Run the slow baselines on so many pairs only.
    bool authorsProtocol = false;
};

struct Evaluation {
    using Split = TestPlan::Split;

    HeldOutResult result;
    Split split = Split::Fifth;
    int folds = 0;
    std::string featureSet;
    int features = 0;
    ModelIdentity modelIdentity;
    std::optional<double> twinAuroc; ///< If twins were held out.
    TestedPairs pairs;
    std::vector<std::pair<std::string, TestedPairs>> baselines;
};

/// Without `folds`, holds out the file's own test split, or else a fifth of the groups. Changes nothing, but keeps
/// what the baselines measured.
Evaluation evaluateProject(const Project& project, const TrainOptions& options, std::optional<int> folds,
                           const Job& job = {}, const EvaluateOptions& more = {});

} // namespace revprobe
