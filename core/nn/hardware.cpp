#include "core/nn/hardware.h"

#include <ATen/Context.h>
#include <ATen/DeviceAccelerator.h>
#include <ATen/Parallel.h>

#include <filesystem>
#include <fstream>
#include <optional>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <unistd.h>
#endif

namespace revprobe {
namespace {

/// The number after `key` in one of Linux's status files, or the file's first word if the key is empty.
std::optional<std::int64_t> readNumber(const std::filesystem::path& file, std::string_view key = {}) {
    std::ifstream in(file);
    for (std::string word; !key.empty() && word != key && in >> word;) {
    }
    std::int64_t number = 0;
    return in >> number ? std::optional(number) : std::nullopt;
}

/// A container or a Slurm job is killed at its control group's limit, whatever the machine has.
std::int64_t withinControlGroups(std::int64_t available) {
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const bool unified = line.starts_with("0::");
        if (!unified && line.find(":memory:") == std::string::npos) {
            continue;
        }
        std::filesystem::path folder = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
        for (const auto& part : std::filesystem::path("." + line.substr(line.rfind(':') + 1))) {
            folder /= part;
            if (const auto limit = readNumber(folder / (unified ? "memory.max" : "memory.limit_in_bytes"))) {
                available = std::min(
                    available, *limit - readNumber(folder / "memory.stat", unified ? "anon" : "total_rss").value_or(0));
            }
        }
    }
    return available;
}

std::int64_t freeMemory() {
#if defined(_WIN32)
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return static_cast<std::int64_t>(status.ullAvailPhys);
#elif defined(__APPLE__)
    // macOS keeps its memory full, and gives way when asked.
    return std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE) / 4 * 3;
#else
    constexpr std::int64_t assumedKilobytes = 8'000'000;
    return withinControlGroups(readNumber("/proc/meminfo", "MemAvailable:").value_or(assumedKilobytes) * 1024);
#endif
}

/// 0 for one that is full or locked by another process.
std::int64_t freeOnGpu(c10::DeviceIndex gpu) {
    try {
        at::globalContext().lazyInitDevice(at::kCUDA);
        // Else what an earlier model left in libtorch's cache counts as used.
        at::accelerator::emptyCache();
        return static_cast<std::int64_t>(at::accelerator::getMemoryInfo(gpu).first);
    } catch (const c10::Error&) {
        return 0;
    }
}

} // namespace

Hardware detectHardware(bool withGpus) {
    Hardware hardware{freeMemory()};
    if (withGpus && at::hasCUDA()) {
        for (c10::DeviceIndex gpu = 0; gpu < at::accelerator::deviceCount(); ++gpu) {
            hardware.gpuMemory.push_back(freeOnGpu(gpu));
        }
    }
    if (withGpus && at::hasMPS()) {
        // Apple's GPU shares the machine's memory, and may take about two thirds of it.
        hardware.gpuMemory.push_back(hardware.memory / 3 * 2);
    }
    return hardware;
}

std::int64_t peakGpuMemory(const std::vector<std::string>& devices) {
    std::int64_t bytes = 0;
    for (const at::Device device : devices) {
        if (device.is_cuda()) {
            bytes += at::accelerator::getDeviceStats(device.index()).reserved_bytes.front().peak;
        }
    }
    return bytes;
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

bool isCudaBuild() {
    return REVPROBE_CUDA_BUILD != 0;
}

} // namespace revprobe
