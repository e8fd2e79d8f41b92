#pragma once

#include <ATen/core/Tensor.h>

#include <omp.h>

namespace revprobe {

/// The last axis of a float32 tensor with two or three, without libtorch's checks on every access.
class Rows {
public:
    explicit Rows(const at::Tensor& tensor)
        : count(static_cast<int>(tensor.size(0))), inner(tensor.dim() == 3 ? static_cast<int>(tensor.size(1)) : 1),
          width(static_cast<int>(tensor.size(-1))), stride(tensor.stride(0)), innerStride_(tensor.stride(1)),
          data_(tensor.data_ptr<float>()) {}

    float* operator()(std::int64_t row, std::int64_t part = 0) const {
        return data_ + row * stride + part * innerStride_;
    }

    int count, inner, width;
    std::int64_t stride;

private:
    std::int64_t innerStride_;
    float* data_;
};

/// Calls `step(index)` on all threads. It must not throw. Threads take `grain` indices at a time, so that a slow core
/// of a laptop holds nobody up.
template <typename Step>
void inParallel(int count, int grain, const Step& step) {
#pragma omp parallel for schedule(dynamic, grain) if (count > grain)
    for (int index = 0; index < count; ++index) {
        step(index);
    }
}

} // namespace revprobe
