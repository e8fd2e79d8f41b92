#pragma once

#include "core/nn/placement.h"

#include <optional>

namespace revprobe {

/// What an experiment runs. docs/experiments.md describes its file.
struct Grid {
    struct DataSet {
        std::string name;
        std::vector<std::filesystem::path> files; ///< If empty, the project's labelled pairs.
    };

    std::vector<DataSet> data{{"Project"}};
    std::vector<std::string> models;     ///< If empty, that of the project's last run.
    std::vector<std::string> mainModels; ///< Those of Table 1. If empty, all.
    std::optional<Precision> precision;
    std::vector<std::string> features{"paper-max"};
    std::vector<std::string> classifiers{"xgboost"};
    std::vector<std::string> baselines;
    std::optional<int> samplingPairs;
    /// Word matching with no model, and the first classifier on `source-blind`.
    bool controls = true;
    std::vector<DataSet> predictions;    ///< Of other systems, each with one file.
    std::filesystem::path extraFeatures; ///< May be empty.
    std::filesystem::path entities;      ///< scispaCy's, for each summary. May be empty.
    std::vector<std::string> groups;     ///< Of features, by their keys. If empty, all.

    int seed = 42;
    std::vector<int> moreSeeds; ///< Each repeats the plain runs.
    bool repeat = false;        ///< Set on the copy that runs one of those. No file has it.
    std::optional<int> folds;
    int innerFolds = 5;
    bool tune = false;
    bool authorsProtocol = false;

    bool ablations = false;
    std::vector<double> learningCurve; ///< Shares of the training sources.
    bool transfer = false;

    /// The set of Table 1, the ablations, the learning curve and the transfer: the largest of the paper's, if any,
    /// and a masked one only if they all are.
    std::string mainFeatures() const;
    /// Gives each of the paper's sets that protocol. Throws an Error if there is none to mask.
    void setMasked(bool masked);

    /// A file that `parse` reads back, with absolute paths.
    std::string toJson() const;

    /// The name "paper" gives the grid of the paper, unless a file has it.
    static Grid read(const std::filesystem::path& file);
    /// `file` names it in an Error, and relative paths start at its folder.
    static Grid parse(std::string_view text, const std::filesystem::path& file);
};

std::string_view paperGridText();

} // namespace revprobe
