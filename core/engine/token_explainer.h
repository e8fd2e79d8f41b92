#pragma once

#include "core/detector/detector.h"

namespace revprobe {

/// Breaks the scores of one summary's tokens into SHAP values.
class TokenExplainer {
public:
    /// `with` is the classifier that scored the example.
    TokenExplainer(const Detector& detector, const Classifier& with, const Example& example);

    const Columns& columns() const { return columns_; }
    /// The features that the trees read, a row a token.
    const Matrix& rows() const { return rows_; }
    const Booster& booster() const { return booster_; }

    Explanation explain(int token) const { return explain(std::span(&token, 1)); }
    /// The mean of some tokens' values, contributions and margins, with the score of that margin.
    Explanation explain(std::span<const int> tokens) const;

private:
    Columns columns_;
    Calibration calibration_;
    Booster booster_;
    Matrix rows_;
    std::shared_ptr<const Document> document_;
    std::vector<Token> tokens_;
};

} // namespace revprobe
