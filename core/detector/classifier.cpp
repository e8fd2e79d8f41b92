#include "core/detector/classifier.h"

#include <algorithm>

namespace revprobe {

namespace {

void appendColumns(Matrix& matrix, const Columns& columns, const Example& example, const FeatureTable& more) {
    const std::size_t start = matrix.values.size();
    matrix.columns = columns.size();
    matrix.values.resize(start + example.tokens.size() * columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const auto values = (more.has(columns[column]) ? more : example.features).column(columns[column]);
        for (std::size_t row = 0; row < values.size(); ++row) {
            matrix.values[start + row * columns.size() + column] = values[row];
        }
    }
}

} // namespace

void appendRows(Matrix& matrix, const Columns& columns, const Example& example, const TrainingStatistics& statistics,
                const TokenCounts& leftOut) {
    appendColumns(matrix, columns, example, statistics.describe(example.tokens, example.features, leftOut));
}

Matrix rowsOf(const Columns& columns, const Example& example, const Heads::Outputs& outputs) {
    Matrix matrix;
    appendColumns(matrix, columns, example, outputs.features);
    return matrix;
}

void requireNegatives(std::span<const float> labels) {
    if (std::ranges::count(labels, 0.0F) == 0) {
        throw Error("Training needs supported tokens too, but in these summaries every token is labelled.");
    }
}

Classifier Classifier::fit(const Columns& columns, const Examples& examples, const BoosterSettings& settings, int seed,
                           const std::function<void()>& afterTree) {
    TrainingStatistics statistics;
    std::map<int, TokenCounts> ofGroup;
    std::vector<float> labels;
    for (const Example* example : examples) {
        statistics.add(example->tokens, example->features);
        ofGroup[example->group].add(example->tokens);
        labels.insert(labels.end(), example->labels.begin(), example->labels.end());
    }
    requireNegatives(labels);
    Matrix matrix;
    matrix.values.reserve(labels.size() * columns.size());
    for (const Example* example : examples) {
        appendRows(matrix, columns, *example, statistics, ofGroup[example->group]);
    }
    return {std::move(statistics), Booster::train(matrix, labels, settings, seed, afterTree)};
}

Matrix Classifier::rowsOf(const Columns& columns, const Example& example) const {
    if (!heads.empty()) {
        return revprobe::rowsOf(columns, example, heads.read(example));
    }
    Matrix matrix;
    appendRows(matrix, columns, example, statistics);
    return matrix;
}

} // namespace revprobe
