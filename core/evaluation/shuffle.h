#pragma once

#include <utility>
#include <vector>

namespace revprobe {

/// The standard fixes the engine's output, but not what std::shuffle or a distribution makes of it.
template <typename T, typename Random>
void shufflePortably(std::vector<T>& items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[random() % left]);
    }
}

} // namespace revprobe
