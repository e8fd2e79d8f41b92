#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace revprobe {

/// Bytes that are free now.
struct Hardware {
    std::int64_t memory = 0;
    std::vector<std::int64_t> gpuMemory;
};

/// Leave the GPUs out when they will not be used: asking one how much it has free takes some of it.
Hardware detectHardware(bool withGpus = true);

/// Whether this build's libtorch has CUDA's kernels, with or without a GPU on this machine.
bool isCudaBuild();

/// The most memory that this process has held.
std::int64_t peakMemory();
/// The same on those of the devices that are GPUs, summed.
std::int64_t peakGpuMemory(const std::vector<std::string>& devices);

/// For the calling thread's models. 0 keeps libtorch's choice. Returns the number in use.
int useThreads(int threads);

} // namespace revprobe
