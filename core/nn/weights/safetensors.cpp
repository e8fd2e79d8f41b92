#include "core/base/files.h"
#include "core/base/message.h"
#include "core/nn/weights/stored_tensor.h"

#include <nlohmann/json.hpp>

namespace revprobe {

TensorIndex indexSafetensors(const std::filesystem::path& file) {
    constexpr std::int64_t largestHeader = 100'000'000;
    std::ifstream in = openFile(file);
    const auto fileSize = static_cast<std::int64_t>(std::filesystem::file_size(file));
    std::int64_t headerSize = 0;
    in.read(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
    if (!in || headerSize <= 0 || headerSize > std::min(largestHeader, fileSize - 8)) {
        throw Error("%1: not a safetensors file, or cut off. Download it again.", file);
    }
    std::string text(headerSize, '\0');
    in.read(text.data(), headerSize);
    const std::int64_t dataStart = 8 + headerSize;

    TensorIndex index;
    try {
        const auto header = nlohmann::json::parse(text);
        for (const auto& [name, entry] : header.items()) {
            if (name == "__metadata__") {
                continue;
            }
            const auto [start, end] = entry.at("data_offsets").get<std::pair<std::int64_t, std::int64_t>>();
            if (start < 0 || end < start || end > fileSize - dataStart) {
                throw Error("%1: the file ends before the tensor \"%2\" does. Download it again.", file, name);
            }
            index[name] = {.file = file,
                           .type = entry.at("dtype").get<std::string>(),
                           .shape = entry.at("shape").get<std::vector<std::int64_t>>(),
                           .storageStart = dataStart + start,
                           .storageBytes = end - start};
        }
    } catch (const nlohmann::json::exception&) {
        throw Error("%1: the safetensors header is damaged. Download it again.", file);
    }
    return index;
}

} // namespace revprobe
