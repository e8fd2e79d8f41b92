#include "core/base/files.h"
#include "core/base/message.h"
#include "core/nn/kernels/kernels.h"

#ifdef REVPROBE_CPU_KERNELS
#include "core/nn/kernels/cpu/cpu_kernels.h"
#endif

#include <algorithm>

namespace revprobe {

std::filesystem::path int8CacheFolder(std::string identity) {
    if (identity.empty()) {
        return {};
    }
    std::ranges::replace_if(identity, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
    return userCacheFolder() / "revprobe" / "int8" / identity;
}

std::unique_ptr<Kernels> makeKernels(const Placement& placement,
                                     [[maybe_unused]] const std::filesystem::path& int8Cache) {
    if (placement.precision == Precision::BFloat16) {
        return std::make_unique<Kernels>(at::kBFloat16);
    }
#ifdef REVPROBE_CPU_KERNELS
    if (placement.onCpu() && !placement.portableKernels) {
        return std::make_unique<CpuKernels>(placement.precision, int8Cache);
    }
#endif
    if (placement.precision == Precision::Int8) {
        throw Error("Precision int8 needs a build with oneDNN and Highway.");
    }
    return std::make_unique<Kernels>(at::kFloat);
}

} // namespace revprobe
