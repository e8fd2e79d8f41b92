#pragma once

#include "core/research/analysis.h"
#include "core/research/rounds.h"
#include "core/store/project.h"

namespace revprobe {

/// In place of a baseline's key: the control that needs no model, and the start of another system's name.
inline constexpr const char* wordMatchingMethod = "word_matching";
inline constexpr std::string_view importedPrefix = "imported:";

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
    bool repeat = false; ///< With a further seed of its grid.
    bool tune = false;
    int samplingPairs = 0; ///< 0: all.
    std::string content;   ///< A hash of the pairs, their labels and groups, and the lexicon.
    std::string choice;    ///< The groups that the features are limited to, and any file of further ones. Mostly empty.

    bool isBaseline() const { return features.empty(); }
    bool isImported() const { return method.starts_with(importedPrefix); }
    bool isControl() const;
    /// Neither an ablation, nor a point of a learning curve, nor trained elsewhere.
    bool isPlain() const { return without.empty() && share == 1 && trainedOn.empty(); }
    /// A listed model's short name, or a folder's.
    std::string modelName() const;
    Message methodTitle() const;
    /// What makes it not plain; empty if it is.
    Message variant() const;
    Message splitTitle() const;

    /// With all that tells it from the other runs of a project.
    Message title() const;
    /// Its method, and whatever else differs from the other's.
    Message titleBeside(const RunSettings& other) const;

    std::string toJson() const;
    static RunSettings load(const Project& project, Key run);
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

/// As CSV, a row for each token that each run tested. It has no text.
void writeTokenScores(const std::vector<ExperimentRun>& runs, std::ostream& out);

/// The oldest first.
std::vector<ExperimentRun> loadRuns(const Project& project, const Job& job = {});

} // namespace revprobe
