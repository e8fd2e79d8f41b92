#pragma once

#include "core/detector/example.h"

#include <filesystem>

namespace revprobe {

/// What another system said of summaries, by their ids. docs/experiments.md has the file.
class Predictions {
public:
    /// Throws an Error that names the file, the line and the cause.
    static Predictions read(const std::filesystem::path& file);

    /// Each token has the highest score of the spans that it overlaps, and else 0. Throws an Error if the file lacks
    /// the pair, or does not fit its summary.
    std::vector<float> scoresOf(const Example& example) const;
    /// A hash of the file.
    const std::string& identity() const { return identity_; }

    struct Item {
        std::optional<Span> span; ///< Unset for a token that is given by its text alone.
        std::optional<std::string> text;
        float score = 1;
    };

private:
    struct Entry {
        int line = 0;
        std::vector<Item> items;
    };

    std::filesystem::path file_;
    std::string identity_;
    std::map<std::string, Entry> byId_;
};

} // namespace revprobe
