#include "core/engine/token_explainer.h"
#include "core/text/offsets.h"

namespace revprobe {

TokenExplainer::TokenExplainer(const Detector& detector, const Classifier& with, const Example& example)
    : columns_(detector.columns), calibration_(detector.calibration), booster_(with.booster),
      rows_(with.read(columns_, example).rows), document_(example.document), tokens_(example.tokens) {}

Explanation TokenExplainer::explain(std::span<const int> tokens) const {
    const Matrix chosen{rows_.columns, pickRows(rows_.values, tokens, rows_.columns)};
    const Matrix shap = booster_.explainRows(chosen);
    const auto mean = [&](const Matrix& matrix, std::size_t column) {
        double sum = 0;
        for (std::size_t row = 0; row < tokens.size(); ++row) {
            sum += matrix.row(row)[column];
        }
        return static_cast<float>(sum / static_cast<double>(tokens.size()));
    };
    const float margin = mean({1, booster_.margins(chosen)}, 0);
    Explanation explanation{.base = mean(shap, rows_.columns),
                            .margin = margin,
                            .score = calibration_.score(margin),
                            .token = tokens.front(),
                            .span = {tokens_[tokens.front()].span.start, tokens_[tokens.back()].span.end}};
    if (document_) {
        const TextOffsets summary(document_->summary);
        explanation.document = document_->id;
        explanation.words = summary.slice(summary.trimmed(explanation.span));
    }
    for (std::size_t column = 0; column < rows_.columns; ++column) {
        explanation.contributions.push_back({columns_[column], mean(chosen, column), mean(shap, column)});
    }
    explanation.sortContributions();
    return explanation;
}

} // namespace revprobe
