#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace revprobe {

/// Where a tensor lies in a file.
struct StoredTensor {
    std::filesystem::path file;
    std::string type; ///< As safetensors spells it: "F32", "F16", "BF16".
    std::vector<std::int64_t> shape;
    std::vector<std::int64_t> strides; ///< In elements; empty for row-major order.
    std::int64_t storageStart = 0;     ///< In bytes.
    std::int64_t storageBytes = 0;
    std::int64_t firstElement = 0;
};

using TensorIndex = std::map<std::string, StoredTensor>;

TensorIndex indexSafetensors(const std::filesystem::path& file);

/// A zip file written by `torch.save`. Its pickle is read as data; nothing in it is executed.
TensorIndex indexTorchArchive(const std::filesystem::path& file);

} // namespace revprobe
