#pragma once

#include "core/detector/example.h"

#include <filesystem>

namespace revprobe {

/// A researcher's own columns, for stretches of summaries. docs/experiments.md has the file.
class ExtraFeatures {
public:
    /// Throws an Error that names the file, the line and the cause.
    static ExtraFeatures read(const std::filesystem::path& file);

    /// Each starts with `extraPrefix`.
    const Columns& columns() const { return columns_; }
    /// A hash of the file.
    const std::string& identity() const { return identity_; }
    /// A token gets the mean of the rows that it overlaps, and else 0. Throws an Error if the file lacks the pair.
    void addTo(Example& example) const;

private:
    struct Row {
        int line = 0;
        Span span;
        std::vector<float> values;
    };

    std::filesystem::path file_;
    std::string identity_;
    Columns columns_;
    std::map<std::string, std::vector<Row>> byId_;
};

} // namespace revprobe
