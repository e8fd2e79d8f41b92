#pragma once

#include "core/store/database.h"

#include <bit>
#include <cstring>
#include <vector>

namespace revprobe {

static_assert(std::endian::native == std::endian::little, "Projects hold numbers as little-endian arrays");

/// The inverse of Blob::of.
template <typename T>
std::vector<T> readArray(const Database& database, std::string_view bytes) {
    if (bytes.empty() || bytes.size() % sizeof(T) != 0) {
        database.throwDamaged();
    }
    std::vector<T> values(bytes.size() / sizeof(T));
    std::memcpy(values.data(), bytes.data(), bytes.size());
    return values;
}

} // namespace revprobe
