#pragma once

#include "core/detector/attribution.h"
#include "core/detector/detector.h"

namespace revprobe {

/// Breaks the scores of one summary's tokens into SHAP values.
class TokenExplainer {
public:
    /// `with` is the classifier that scored the example.
    TokenExplainer(const Detector& detector, const Classifier& with, const Example& example);

    const Attribution& attribution() const { return attribution_; }

    Explanation explain(int token) const { return explain(std::span(&token, 1)); }
    /// The mean of some tokens' values, contributions and margins, with the score of that margin.
    Explanation explain(std::span<const int> tokens) const;

private:
    Attribution attribution_;
    Calibration calibration_;
    std::shared_ptr<const Document> document_;
    std::vector<Token> tokens_;
};

} // namespace revprobe
