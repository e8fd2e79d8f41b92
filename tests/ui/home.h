#pragma once

#include "tests/support/support.h"

namespace revprobe::test {

/// Keeps a test's settings, sample and caches out of the user's own folders.
inline void useAsHome(const Scratch& home) {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, home.path().string());
    }
}

} // namespace revprobe::test
