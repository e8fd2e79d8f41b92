#pragma once

#include "core/engine/engine.h"

namespace revprobe::test {

/// Shared by a program's tests, as the window's tasks share theirs. Never freed: libtorch's own statics may go first.
inline Engine& engine = *new Engine; // NOLINT(bugprone-throwing-static-initialization)

} // namespace revprobe::test
