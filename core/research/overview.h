#pragma once

#include "core/base/phrasing.h"
#include "core/research/experiment.h"

namespace revprobe {

/// An experiment's runs, as its tables and figures look them up. The experiment must outlive it.
struct Overview {
    struct Method {
        std::string key;
        std::string features; ///< Empty for a baseline.
        std::string title;
    };

    const Experiment& experiment;
    /// Those that have a run, in the grid's order. Models are short names.
    std::vector<std::string> data, models, mainModels;
    /// The baselines, then the classifiers on the main feature set, by either protocol, and on any that is not the
    /// paper's.
    std::vector<Method> methods;
    Phrasing say;

    explicit Overview(const Experiment& of, Phrasing phrasing = {});

    /// A plain run; null if there is none.
    const ExperimentRun* find(const std::string& dataSet, const std::string& model, const std::string& method,
                              const std::string& features) const;
    /// The run with the grid's main feature set and its first classifier.
    const ExperimentRun* main(const std::string& dataSet, const std::string& model) const;
    /// The plain runs of XGBoost and CatBoost, over which the paper averages, or else of all classifiers.
    std::vector<const ExperimentRun*> averaged(const std::string& dataSet, const std::string& model,
                                               const std::string& features) const;
    /// How the figures were measured, for a caption.
    std::string protocol() const;
};

/// The runs that can stand beside the newest: those with its seed and its split, and of equal ones the newest. The
/// grid has only what they show.
Experiment latestExperiment(const std::vector<ExperimentRun>& runs);

/// Features with their shares of the gain, averaged over the runs, the highest first.
std::vector<std::pair<std::string, float>> rankFeatures(const std::vector<const ExperimentRun*>& runs);

struct PublishedFigures {
    std::optional<double> f1, auroc, auprc;
};

/// The paper's, for its data sets "MIMIC-DI" and "Generated-DI". The method "best" gives its Table 2.
PublishedFigures publishedFigures(const std::string& data, const std::string& model, const std::string& method,
                                  const std::string& features);

} // namespace revprobe
