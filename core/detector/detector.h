#pragma once

#include "core/detector/calibration.h"
#include "core/detector/classifier.h"

#include <set>

namespace revprobe {

/// Pooled over the tokens of documents that their classifier did not train on.
struct HeldOutResult {
    std::optional<double> auprc, auroc;
    Confusion confusion;
    int documents = 0;

    static HeldOutResult of(std::span<const Scored> scores, const Confusion& confusion, int documents);

    std::int64_t tokens() const;
    /// The share of labelled tokens, which is the AUPRC of chance.
    double prevalence() const;
};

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
};

struct Detector {
    Instrument instrument;
    std::string lexicon;
    std::string featureSet;
    Columns columns;
    BoosterSettings settings{};
    int seed = 0;
    Classifier classifier; ///< Fitted on all training documents.
    Calibration calibration;
    float threshold = 0.5;
    HeldOutResult outOfFold;
    /// The Kinship hashes of the training sources and summaries, so that scores elsewhere are known to flatter.
    std::set<std::uint64_t> trainedOn;

    /// `with` is `classifier` or one of its folds.
    std::vector<float> score(const Classifier& with, const Example& example) const;
    Explanation explain(const Classifier& with, const Example& example, int token) const;

    /// Why it cannot score these measurements; empty if it can.
    Message refusal(const Instrument& measuredBy) const;
    /// What differs, but only deserves a warning.
    std::vector<Message> caveats(const Instrument& measuredBy, const std::string& lexiconInUse) const;
};

} // namespace revprobe
