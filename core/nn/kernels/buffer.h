#pragma once

#include <ATen/core/Tensor.h>

namespace revprobe {

/// Uninitialised, and in huge pages where the system has them: they are quicker to touch first, and to read.
at::Tensor allocateLarge(std::int64_t count, const at::TensorOptions& options);

/// Gives the system back what was freed between weights that stay, which glibc would keep.
void releaseFreedMemory();

/// Memory that is used again and again, because the first touch of fresh pages costs more than most kernels do.
class Buffer {
public:
    /// Uninitialised, and shared with every tensor that an earlier call gave.
    at::Tensor shaped(at::IntArrayRef shape, const at::TensorOptions& options);

private:
    at::Tensor memory_;
};

} // namespace revprobe
