#pragma once

#include "core/text/span.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace revprobe {

/// The bits of a float16.
using Half = std::uint16_t;

/// For finite numbers. Free of branches, so that loops over it vectorise.
inline float toFloat(Half half) {
    const float size = std::bit_cast<float>(static_cast<std::uint32_t>(half & 0x7FFFU) << 13U) * 0x1p112F;
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(size) | static_cast<std::uint32_t>(half & 0x8000U) << 16U);
}

/// Thousands of unnamed values a summary token, row after row. Only the heads read them.
struct StateTable {
    std::size_t columns = 0;
    std::vector<Half> values;

    std::span<const Half> row(std::size_t index) const { return std::span(values).subspan(index * columns, columns); }

    /// From a table of the same shape.
    void copyRows(const StateTable& other, Span rows) {
        std::copy_n(other.values.data() + rows.start * columns, rows.size() * columns,
                    values.data() + rows.start * columns);
    }
};

using StateTables = std::map<std::string, StateTable>;

} // namespace revprobe
