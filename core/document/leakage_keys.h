#pragma once

#include "core/document/document.h"

#include <cstdint>

namespace revprobe {

/// Hashes of what a pair shares with its corrected versions, its twins and other summaries of its source.
/// A model that trained on one of them scores the others too well.
struct LeakageKeys {
    explicit LeakageKeys(const Document& document);

    std::uint64_t source;
    std::uint64_t summary;
    /// Of each of several sources, hashed as if it were the only one.
    std::vector<std::uint64_t> parts;
    /// Means something within one project only.
    std::optional<std::uint64_t> group;

    /// The closest tie first.
    std::vector<std::uint64_t> ties() const;
};

} // namespace revprobe
