#pragma once

#include "core/lexicon/lexicon.h"

#include <cstdint>

namespace revprobe {

struct Meaning {
    EntityType type = EntityType::None; ///< None for mere wording, which is never tagged.
    float confidence = 0;
    int sense = 0;
};

/// A sorted multimap in two flat arrays: a million nodes would be slow to make and several times as large.
class TermTable {
public:
    struct Entry {
        std::uint64_t head; ///< The key's first bytes, which settle most comparisons.
        std::uint32_t offset;
        std::uint32_t size;
        Meaning meaning;
        bool imported; ///< From a user's vocabulary.
    };

    /// The entry is found only after sort().
    void add(std::string_view key, Meaning meaning, bool imported = false);
    void sort();

    /// In the order in which they were added.
    std::span<const Entry> find(std::string_view key) const;
    bool hasKeyThatStartsWith(std::string_view start) const;

    std::span<const Entry> entries() const { return entries_; }
    std::string_view keyOf(const Entry& entry) const { return {keys_.data() + entry.offset, entry.size}; }

private:
    std::vector<Entry>::const_iterator lowerBound(std::string_view key) const;

    std::string keys_;
    std::vector<Entry> entries_;
};

} // namespace revprobe
