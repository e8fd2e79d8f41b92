#pragma once

#include "core/text/span.h"

#include <optional>

namespace revprobe {

/// A stretch of one of a pair's texts: the summary, or one of its sources.
struct Anchor {
    Span span;
    std::optional<int> source; ///< Counted from 0. Unset for the summary.

    Anchor() = default;
    Anchor(Span inSummary) : span(inSummary) {}
    Anchor(int start, int end) : span{start, end} {}

    static Anchor inSource(Span span, int source = 0) {
        Anchor anchor(span);
        anchor.source = source;
        return anchor;
    }

    bool overlaps(const Anchor& other) const { return source == other.source && span.overlaps(other.span); }
    bool operator==(const Anchor&) const = default;
};

} // namespace revprobe
