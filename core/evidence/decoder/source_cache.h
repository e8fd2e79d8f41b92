#pragma once

#include "core/evidence/decoder/layout.h"

namespace revprobe {

/// Keeps the last source that was run alone, so that another summary of it costs only the summary's rows.
class SourceCache {
public:
    /// Call it before each pass. If the layout has the kept source, its batch is told to skip that. Otherwise the kept
    /// source is forgotten, and the observer that is returned keeps the new one once the pass has got through all
    /// blocks. There is no observer for a batch of several sources, or for one that needs more than `room` bytes.
    std::unique_ptr<Observer> prepare(Layout& layout, const Decoder& decoder, std::int64_t room);

    /// What the kept source takes, on all devices together.
    std::int64_t bytes() const;

private:
    KeptTrunk kept_;
};

} // namespace revprobe
