#pragma once

#include "core/research/analysis.h"
#include "core/research/rounds.h"
#include "core/store/project.h"

namespace revprobe {

/// All that decides the numbers of one run of an experiment.
struct RunSettings {
    std::string data;
    std::string trainedOn; ///< Another data set; mostly empty.
    std::string model, revision, precision;
    std::string method;   ///< A classifier's or a baseline's key.
    std::string features; ///< Empty for a baseline.
    std::string without;  ///< The key of a group of features that is left out.
    double share = 1;     ///< Of the training sources.
    std::string split;
    int folds = 1;
    int innerFolds = 0;
    int seed = 0;
    bool tune = false;
    int samplingPairs = 0; ///< 0: all.
    std::string content;   ///< A hash of the pairs, their labels and groups, and the lexicon.

    bool isBaseline() const { return features.empty(); }
    /// Neither an ablation, nor a point of a learning curve, nor trained elsewhere.
    bool isPlain() const { return without.empty() && share == 1 && trainedOn.empty(); }
    /// A listed model's short name, or a folder's.
    std::string modelName() const;
    Message methodTitle() const;
    /// What makes it not plain; empty if it is.
    Message variant() const;
    Message splitTitle() const;

    std::string toJson() const;
};

/// One run of an experiment.
struct ExperimentRun {
    Key key = 0;
    RunSettings settings;
    RunResult result;
    Metrics tokens;
    bool stale = false; ///< Whether the labels of a tested pair have changed since.

    static ExperimentRun load(const Project& project, Key key);
    static Key save(const Project& project, const RunSettings& settings, const RunResult& result);
};

/// A sentence on which labels they used, and on whether any is stale.
Message labelsOfRuns(const std::vector<ExperimentRun>& runs);

/// The oldest first.
std::vector<ExperimentRun> loadRuns(const Project& project, const Job& job = {});

} // namespace revprobe
