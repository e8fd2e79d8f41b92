#pragma once

#include <compare>

namespace revprobe {

/// A 0-based, end-exclusive range. In a text it counts code points, unless its name says otherwise.
struct Span {
    int start = 0;
    int end = 0;

    int size() const { return end - start; }
    bool empty() const { return end <= start; }
    bool contains(int position) const { return start <= position && position < end; }
    bool overlaps(Span other) const { return !empty() && !other.empty() && start < other.end && other.start < end; }

    auto operator<=>(const Span&) const = default;
};

} // namespace revprobe
