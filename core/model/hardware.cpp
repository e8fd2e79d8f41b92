#include "core/model/hardware.h"

#include <ATen/Context.h>
#include <ATen/DeviceAccelerator.h>
#include <ATen/Parallel.h>

#include <fstream>
#include <optional>

namespace revprobe {
namespace {

/// The number after `key` in one of Linux's status files, or the file's first word if the key is empty.
std::optional<std::int64_t> readNumber(const char* file, std::string_view key = {}) {
    std::ifstream in(file);
    for (std::string word; !key.empty() && word != key && in >> word;) {
    }
    std::int64_t number = 0;
    return in >> number ? std::optional(number) : std::nullopt;
}

std::int64_t freeMemory() {
    constexpr std::int64_t assumedKilobytes = 8'000'000;
    const std::int64_t available = readNumber("/proc/meminfo", "MemAvailable:").value_or(assumedKilobytes) * 1024;
    // A container is killed at its own limit, whatever the machine has.
    const auto limit = readNumber("/sys/fs/cgroup/memory.max");
    return limit ? std::min(available, *limit - readNumber("/sys/fs/cgroup/memory.stat", "anon").value_or(0))
                 : available;
}

} // namespace

Hardware detectHardware(bool withGpus) {
    Hardware hardware{.memory = freeMemory()};
    if (withGpus && at::hasCUDA()) {
        at::globalContext().lazyInitDevice(at::kCUDA);
        for (c10::DeviceIndex gpu = 0; gpu < at::accelerator::deviceCount(); ++gpu) {
            hardware.gpuMemory.push_back(static_cast<std::int64_t>(at::accelerator::getMemoryInfo(gpu).first));
        }
    }
    return hardware;
}

std::int64_t peakMemory() {
    return readNumber("/proc/self/status", "VmHWM:").value_or(0) * 1024;
}

int useThreads(int threads) {
    if (threads > 0) {
        at::set_num_threads(threads);
    }
    return at::get_num_threads();
}

} // namespace revprobe
