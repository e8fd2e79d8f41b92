#include "core/engine/token_explainer.h"
#include "core/text/offsets.h"

namespace revprobe {

TokenExplainer::TokenExplainer(const Detector& detector, const Classifier& with, const Example& example)
    : attribution_(detector.columns, with, example), calibration_(detector.calibration), document_(example.document),
      tokens_(example.tokens) {}

Explanation TokenExplainer::explain(std::span<const int> tokens) const {
    const Columns& columns = attribution_.columns();
    const Matrix chosen{columns.size(), pickRows(attribution_.values().values, tokens, columns.size())};
    const Matrix shap = attribution_.shap(tokens);
    const auto mean = [&](const Matrix& matrix, std::size_t column) {
        double sum = 0;
        for (std::size_t row = 0; row < tokens.size(); ++row) {
            sum += matrix.row(row)[column];
        }
        return static_cast<float>(sum / static_cast<double>(tokens.size()));
    };
    const float margin = mean({1, attribution_.margins(tokens)}, 0);
    Explanation explanation{.base = mean(shap, columns.size()),
                            .margin = margin,
                            .score = calibration_.score(margin),
                            .token = tokens.front(),
                            .span = {tokens_[tokens.front()].span.start, tokens_[tokens.back()].span.end}};
    if (document_) {
        const TextOffsets summary(document_->summary);
        explanation.document = document_->id;
        explanation.words = summary.slice(summary.trimmed(explanation.span));
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        explanation.contributions.push_back({columns[column], mean(chosen, column), mean(shap, column)});
    }
    explanation.sortContributions();
    return explanation;
}

} // namespace revprobe
