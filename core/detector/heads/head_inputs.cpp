#include "core/detector/heads/head_inputs.h"

#include <cmath>

namespace revprobe {
namespace {

Matrix readStates(const Example& example, const std::string& table) {
    if (!example.loadStates) {
        throw Error("A summary's hidden states were not kept. Probe it again.");
    }
    const std::size_t minus = table.find('-');
    const StateTable hiddenStates = example.loadStates(table.substr(0, minus));
    Matrix matrix{hiddenStates.columns, std::vector<float>(hiddenStates.values.size())};
    std::ranges::transform(hiddenStates.values, matrix.values.begin(), [](Half half) { return toFloat(half); });
    if (minus != std::string::npos) {
        std::ranges::transform(matrix.values, example.loadStates(table.substr(minus + 1)).values, matrix.values.begin(),
                               [](float value, Half half) { return value - toFloat(half); });
    }
    return matrix;
}

Matrix readColumns(const Example& example, const Columns& columns) {
    Matrix matrix{columns.size(), std::vector<float>(columns.size() * example.tokens.size())};
    for (std::size_t column = 0; column < columns.size(); ++column) {
        for (std::size_t row = 0; const float value : example.features.column(columns[column])) {
            // Ranks and ratios span many powers of ten.
            matrix.values[row++ * columns.size() + column] = std::copysign(std::log1p(std::abs(value)), value);
        }
    }
    return matrix;
}

Matrix read(const Example& example, const std::string& table, const Columns& columns) {
    return table.empty() ? readColumns(example, columns) : readStates(example, table);
}

Scale measure(const Examples& examples, const std::string& table, const Columns& columns) {
    constexpr std::size_t enoughExamples = 200;
    std::vector<double> sums;
    std::vector<double> squares;
    double count = 0;
    for (std::size_t i = 0; i < examples.size(); i += 1 + examples.size() / enoughExamples) {
        const Matrix matrix = read(*examples[i], table, columns);
        sums.resize(matrix.columns);
        squares.resize(matrix.columns);
        for (std::size_t row = 0; row < matrix.rows(); ++row, ++count) {
            for (std::size_t column = 0; const double value : matrix.row(row)) {
                sums[column] += value;
                squares[column++] += value * value;
            }
        }
    }
    Scale scale;
    for (std::size_t column = 0; column < sums.size(); ++column) {
        const double mean = sums[column] / count;
        const double deviation = std::sqrt(std::max(0.0, squares[column] / count - mean * mean));
        scale.means.push_back(static_cast<float>(mean));
        // What did not vary in training says nothing later.
        scale.factors.push_back(deviation < 1e-4 ? 0 : static_cast<float>(1 / deviation));
    }
    return scale;
}

} // namespace

Scales measureScales(const HeadSet& set, const Examples& examples) {
    Scales scales;
    for (const HeadRecipe& recipe : set.recipes) {
        for (const HeadInput& input : recipe.inputs) {
            if (!scales.contains(input.table)) {
                scales[input.table] = measure(examples, input.table, set.columns);
            }
        }
    }
    return scales;
}

const Matrix& HeadInputs::standardised(const std::string& table) {
    if (const auto known = tables_.find(table); known != tables_.end()) {
        return known->second;
    }
    Matrix matrix = read(example_, table, columns_);
    const Scale& scale = scales_.at(table);
    if (matrix.columns != scale.means.size()) {
        throw Error("The detector does not fit the model's hidden states: it expects %1 values, and they have %2.",
                    scale.means.size(), matrix.columns);
    }
    for (std::size_t first = 0; first < matrix.values.size(); first += matrix.columns) {
        for (std::size_t column = 0; column < matrix.columns; ++column) {
            float& value = matrix.values[first + column];
            value = std::min(std::max((value - scale.means[column]) * scale.factors[column], -clipLimit), clipLimit);
        }
    }
    return tables_[table] = std::move(matrix);
}

Matrix HeadInputs::rowsOf(const HeadInput& input, std::span<const int> tokens) {
    const Matrix& table = standardised(input.table);
    Matrix pooled{table.columns, std::vector<float>(tokens.size() * table.columns)};
    for (std::size_t row = 0; row < tokens.size(); ++row) {
        Span span = example_.groups.around(tokens[row], input.reach);
        span = span.empty() ? Span{tokens[row], tokens[row] + 1} : span;
        float* sums = &pooled.values[row * table.columns];
        const float share = gainOf(input) / static_cast<float>(span.size());
        for (int token = span.start; token < span.end; ++token) {
            const std::span values = table.row(token);
            for (std::size_t column = 0; column < values.size(); ++column) {
                sums[column] += share * values[column];
            }
        }
    }
    return pooled;
}

} // namespace revprobe
