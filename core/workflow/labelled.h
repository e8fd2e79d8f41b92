#pragma once

#include "core/store/project.h"

namespace revprobe {

/// A document as training and metrics take it: as it was imported, before any correction.
struct LabelledDocument {
    /// A signed-off review outranks imported labels. Without either, it has none.
    StoredDocument document;
    bool reviewed = false;
    std::vector<Span> unsure; ///< Or disputed: neither an error nor clean.

    static LabelledDocument load(const Project& project, Key key);

    /// The numbers of the tokens that count.
    std::vector<int> sureTokens(std::span<const Token> tokens) const;
};

/// The rows with these numbers, of values that come `width` to a row.
template <typename Values>
Values pickRows(const Values& values, std::span<const int> rows, std::size_t width = 1) {
    Values picked;
    for (const int row : rows) {
        const auto first = values.begin() + static_cast<std::ptrdiff_t>(row * width);
        picked.insert(picked.end(), first, first + static_cast<std::ptrdiff_t>(width));
    }
    return picked;
}

/// With only these tokens. Its features stay as they were measured among all.
Example withTokens(const Example& example, const std::vector<int>& tokens);

} // namespace revprobe
