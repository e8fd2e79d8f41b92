#include "core/detector/classifier.h"

#include <algorithm>

namespace revprobe {

Matrix rowsOf(const Columns& columns, const Example& example, const FeatureTable& counted,
              const FeatureTable& ofHeads) {
    const auto valuesOf = [&](const std::string& name) {
        for (const FeatureTable* table : {&counted, &ofHeads}) {
            if (table->has(name)) {
                return table->column(name);
            }
        }
        return example.features.column(name);
    };
    Matrix matrix{columns.size(), std::vector<float>(example.tokens.size() * columns.size())};
    for (std::size_t column = 0; column < columns.size(); ++column) {
        for (std::size_t row = 0; const float value : valuesOf(columns[column])) {
            matrix.values[row++ * columns.size() + column] = value;
        }
    }
    return matrix;
}

bool needCounts(const Columns& columns) {
    return std::ranges::find_first_of(columns, TrainingStatistics::columns) != columns.end();
}

Classifier::Input Classifier::read(const Columns& columns, const Example& example) const {
    Heads::Outputs outputs = heads.read(example);
    const FeatureTable counted =
        needCounts(columns) ? statistics.describe(example.tokens, example.features) : FeatureTable();
    return {rowsOf(columns, example, counted, outputs.features), std::move(outputs.types)};
}

} // namespace revprobe
