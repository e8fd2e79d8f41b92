#pragma once

#include "core/review/review.h"
#include "core/store/database.h"

#include <algorithm>

namespace revprobe {

template <typename Choice>
Choice choiceOf(const Database& database, std::span<const Naming> names, std::string_view key) {
    const auto found = std::ranges::find(names, key, &Naming::key);
    if (found == names.end()) {
        database.throwDamaged();
    }
    return static_cast<Choice>(found - names.begin());
}

} // namespace revprobe
