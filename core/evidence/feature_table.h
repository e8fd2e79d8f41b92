#pragma once

#include "core/text/span.h"

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace revprobe {

/// Named columns with one row a summary token.
class FeatureTable {
public:
    explicit FeatureTable(int rows = 0) : rows_(rows) {}

    int rows() const { return rows_; }
    const std::vector<std::string>& names() const { return names_; }
    bool has(const std::string& name) const { return index_.contains(name); }

    /// Throws an Error if there is none. Valid until a column is added.
    std::span<const float> column(const std::string& name) const;
    /// Column after column.
    const std::vector<float>& values() const { return values_; }

    void add(const std::string& name, std::span<const float> values);
    /// All columns of a table with as many rows.
    void append(const FeatureTable& other);

    template <typename Function>
    void compute(const std::string& name, const Function& valueOfRow) {
        std::vector<float> values(rows_);
        for (int row = 0; row < rows_; ++row) {
            values[row] = static_cast<float>(valueOfRow(row));
        }
        add(name, values);
    }

    FeatureTable select(const std::vector<std::string>& names) const;
    /// From a table of the same shape.
    void copyRows(const FeatureTable& other, Span rows);

private:
    int rows_;
    std::vector<std::string> names_;
    std::unordered_map<std::string, int> index_;
    std::vector<float> values_;
};

} // namespace revprobe
