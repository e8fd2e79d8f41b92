#pragma once

#include "core/detector/booster.h"
#include "core/detector/example.h"
#include "core/evidence/head_recipes.h"

namespace revprobe {

/// Standardised values are clipped to this many deviations.
inline constexpr float clipLimit = 5;
/// Scales an input, and so how far weight decay lets a head rely on it. The columns are few and telling; a word's
/// neighbours say less than the word.
inline float gainOf(const HeadInput& input) {
    return (input.table.empty() ? 4.0F : 1.0F) * (input.reach == Reach::Word ? 1 : 0.7F);
}

/// What standardises one table's values.
struct Scale {
    std::vector<float> means, factors;
};

/// By `HeadInput::table`.
using Scales = std::map<std::string, Scale>;

/// For every table that the recipes read, from an even choice of the examples.
Scales measureScales(const HeadSet& set, const Examples& examples);

/// An example's inputs to the heads. Each table is loaded once. The arguments must outlive it.
class HeadInputs {
public:
    HeadInputs(const Example& example, const Columns& columns, const Scales& scales)
        : example_(example), columns_(columns), scales_(scales) {}

    /// A row for each of these tokens. Throws an Error if the table is not as wide as its scale.
    Matrix rowsOf(const HeadInput& input, std::span<const int> tokens);

private:
    const Matrix& standardised(const std::string& table);

    const Example& example_;
    const Columns& columns_;
    const Scales& scales_;
    std::map<std::string, Matrix> tables_;
};

} // namespace revprobe
