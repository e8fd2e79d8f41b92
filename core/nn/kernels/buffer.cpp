#include "core/nn/kernels/buffer.h"

#include <ATen/ops/empty.h>

#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace revprobe {

at::Tensor allocateLarge(std::int64_t count, const at::TensorOptions& options) {
    at::Tensor memory = at::empty({count}, options);
#ifdef __linux__
    constexpr std::size_t hugePage = 2 << 20;
    void* start = memory.is_cpu() ? memory.data_ptr() : nullptr;
    std::size_t size = memory.nbytes();
    if (start != nullptr && std::align(hugePage, hugePage, start, size) != nullptr) {
        madvise(start, size / hugePage * hugePage, MADV_HUGEPAGE);
    }
#endif
    return memory;
}

void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

at::Tensor Buffer::shaped(at::IntArrayRef shape, const at::TensorOptions& options) {
    const std::int64_t count = c10::multiply_integers(shape);
    if (!memory_.defined() || memory_.numel() < count || memory_.device() != options.device() ||
        memory_.dtype() != options.dtype()) {
        memory_.reset();
        memory_ = allocateLarge(count + count / 8, options);
    }
    return memory_.slice(0, 0, count).view(shape);
}

} // namespace revprobe
