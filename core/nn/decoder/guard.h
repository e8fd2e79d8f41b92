#pragma once

#include <functional>

namespace revprobe {

/// Runs tensor code without gradients, and turns libtorch's failures into Errors: running out of memory into advice.
void runGuarded(const std::function<void()>& work);

} // namespace revprobe
