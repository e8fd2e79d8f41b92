#pragma once

#include "core/workflow/examples.h"
#include "core/workflow/training/training_corpus.h"

namespace revprobe {

struct TrainOptions {
    std::string featureSet; ///< If empty, that of the last run.
    int seed = 42;
    bool tune = false; ///< Choose among the paper's four settings by out-of-fold AUPRC.
    /// Also train on the built-in corpus, which is probed first where it has not been.
    bool withCorpus = false;
    std::optional<int> corpusPairs; ///< Use only about so many of it.
    RuntimeOptions runtime;         ///< For probing it. Its precision is ignored.
    std::string classifier{defaultClassifier};
    /// Labelled pairs that count as a part of the corpus, and what the card says of them.
    std::vector<std::filesystem::path> outsideFiles;
    std::string credit;
};

/// The labelled pairs of a project, of the corpus, or of both, and how to train on them.
class TrainingSet {
public:
    TrainingSet(Engine& engine, const Project& project, const TrainOptions& options, const Job& job);
    /// The corpus alone, which is probed first where it has not been.
    TrainingSet(Engine& engine, const ProbeOptions& probing, const TrainOptions& options, const Job& job);

    /// On the pairs outside the file's own test split.
    StoredDetector train(const Job& job) const;

    ModelIdentity modelIdentity;
    std::string featureSet;
    TrainingPlan plan;
    LabelledSet set;

private:
    void addCorpus(Engine& engine, ProbeOptions probing, const TrainOptions& options, const Job& job);
    void add(LabelledSet::Origin origin, const LayerPlan& shape, const TrainOptions& options, const Job& job);
    void finish(const TrainOptions& options, const Job& job);

    Lexicon lexicon_ = Lexicon::builtIn();
    std::optional<ProbedCorpus> corpus_;
    std::set<std::string> outsideIds_;
    std::string credit_;
};

} // namespace revprobe
