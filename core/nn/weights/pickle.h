#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

struct PickledTensor {
    std::string storageClass; ///< "FloatStorage", "BFloat16Storage", ...
    std::string storageKey;
    std::int64_t firstElement = 0;
    std::vector<std::int64_t> shape;
    std::vector<std::int64_t> strides;
};

/// Reads the pickle of a state dictionary. It knows a fixed list of names and refuses any other.
std::map<std::string, PickledTensor> readStateDictionary(std::string_view pickle);

} // namespace revprobe
