#pragma once

#include "core/detector/calibration.h"
#include "core/detector/classifier.h"
#include "core/evaluation/assessment.h"
#include "core/evidence/catalogue.h"

#include <set>

namespace revprobe {

/// Why a token has its score.
struct Explanation {
    struct Contribution {
        std::string feature;
        float value = 0;
        float shap = 0;
    };

    float base = 0;
    float margin = 0; ///< The base plus every contribution, in log-odds.
    float score = 0;
    std::vector<Contribution> contributions; ///< The largest in size first.
    std::string document;                    ///< Its id.
    std::string words;
    int token = 0; ///< The first, if it explains several.
    Span span;     ///< The words of the summary that it explains.

    /// Unset if the detector does not use the feature.
    std::optional<float> valueOf(const FeatureId& feature) const;
    void sortContributions();
};

struct TrainingData {
    int pairs = 0;
    int twins = 0;        ///< Among the pairs.
    int corpusPairs = 0;  ///< Those from the built-in corpus.
    int outsidePairs = 0; ///< Those of them that were added to it from files.
    std::string credit;   ///< Whose they are.
    int errors = 0;
    /// Whether the corpus counts in the calibration, the thresholds and the out-of-fold results.
    bool judgedOnCorpus = false;
};

struct Detector {
    ModelIdentity modelIdentity;
    std::string lexicon;
    std::string featureSet;
    Columns columns;
    BoosterSettings settings{};
    int seed = 0;
    Classifier classifier; ///< Fitted on all training documents.
    Calibration calibration;
    float threshold = 0.5;
    Metrics outOfFold;
    /// The LeakageKeys hashes of the training sources and summaries, so that scores elsewhere are known to flatter.
    std::set<std::uint64_t> trainedOn;
    // A detector of format 1 has none of the rest.
    TrainingData trainingData;
    /// Out of fold, at the named thresholds.
    std::optional<Assessment> heldOut;
    /// On other pairs, after training.
    std::vector<Assessment> tests;
    /// Other identities of the model's weights: a hub model's, as a copied folder has it.
    std::vector<std::string> sameWeights;

    /// The evidence sources that it reads, by id, each with the version that it learned from.
    std::map<std::string, int> sourceVersions;

    SourceIds sources() const;
    /// Highest first. The balanced one is `threshold`.
    std::vector<NamedThreshold> namedThresholds() const;

    /// `with` is `classifier` or one of its folds.
    TokenScores score(const Classifier& with, const Example& example) const;

    /// Why it cannot score these measurements; empty if it can.
    Message refusal(const ModelIdentity& measuredBy) const;
    /// What differs, but only deserves a warning.
    std::vector<Message> caveats(const ModelIdentity& measuredBy, const std::string& lexiconInUse) const;
};

} // namespace revprobe
