#pragma once

#include "core/text/span.h"

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace revprobe::tokenizing {

/// The tokens' ids and spellings.
class Vocabulary {
public:
    void add(const std::string& spelling, int id) {
        ids_[spelling] = id;
        spellings_[id] = spelling;
    }

    std::string_view spelling(int id) const { return spellings_.at(id); }
    bool has(int id) const { return spellings_.contains(id); }
    int size() const { return static_cast<int>(ids_.size()); }

    std::optional<int> find(std::string_view spelling) const {
        const auto entry = ids_.find(spelling);
        return entry == ids_.end() ? std::nullopt : std::optional(entry->second);
    }

private:
    /// Lets a look-up do without a copy of its key.
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::unordered_map<std::string, int, Hash, std::equal_to<>> ids_;
    std::unordered_map<int, std::string> spellings_;
};

/// One token of a word.
struct Piece {
    int id = 0;
    Span bytes; ///< Within the word.
};

/// Two tokens that join. Its place in the list of merges is its rank.
struct MergeRule {
    std::string left;
    std::string right;
};

} // namespace revprobe::tokenizing
