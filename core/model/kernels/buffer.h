#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/ops/empty.h>

namespace revprobe {

/// Memory that is used again and again, because the first touch of fresh pages costs more than most kernels do.
class Buffer {
public:
    /// Uninitialised, and shared with every tensor that an earlier call gave.
    at::Tensor shaped(at::IntArrayRef shape, const at::TensorOptions& options) {
        const std::int64_t count = c10::multiply_integers(shape);
        if (!memory_.defined() || memory_.numel() < count || memory_.device() != options.device() ||
            memory_.dtype() != options.dtype()) {
            memory_.reset();
            memory_ = at::empty({count + count / 8}, options);
        }
        return memory_.slice(0, 0, count).view(shape);
    }

private:
    at::Tensor memory_;
};

} // namespace revprobe
