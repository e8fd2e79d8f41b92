#include "core/base/files.h"
#include "core/base/message.h"
#include "core/nn/weights/stored_tensor.h"
#include "core/nn/weights/weight_source.h"

#include <ATen/ops/empty.h>
#include <c10/util/StringUtil.h>
#include <nlohmann/json.hpp>

#include <set>

namespace revprobe {
namespace fs = std::filesystem;
namespace {

std::set<std::string> shardsOf(const fs::path& indexFile) {
    std::set<std::string> shards;
    try {
        const auto index = nlohmann::json::parse(readFile(indexFile));
        for (const auto& shard : index.at("weight_map")) {
            shards.insert(shard.get<std::string>());
        }
    } catch (const nlohmann::json::exception&) {
        throw Error("%1: the list of shards is damaged. Download it again.", indexFile);
    }
    return shards;
}

TensorIndex indexFolder(const fs::path& folder) {
    for (const auto& [whole, read] :
         {std::pair{"model.safetensors", &indexSafetensors}, {"pytorch_model.bin", &indexTorchArchive}}) {
        if (fs::exists(folder / whole)) {
            return read(folder / whole);
        }
        if (const fs::path list = folder / (std::string(whole) + ".index.json"); fs::exists(list)) {
            TensorIndex index;
            for (const std::string& shard : shardsOf(list)) {
                index.merge(read(folder / shard));
            }
            return index;
        }
    }
    throw Error("%1: no weights here; expected model.safetensors or pytorch_model.bin, or their shards.", folder);
}

at::ScalarType scalarType(const StoredTensor& tensor, const std::string& name) {
    static const std::map<std::string, at::ScalarType> types{
        {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}};
    if (!types.contains(tensor.type)) {
        throw Error("%1: the tensor \"%2\" has the type %3, which is not supported.", tensor.file, name, tensor.type);
    }
    return types.at(tensor.type);
}

/// Reads, where mapping would leave every page of a converted tensor counted against the process.
at::Tensor read(const StoredTensor& tensor, const std::string& name) {
    const at::ScalarType type = scalarType(tensor, name);
    const auto elementBytes = static_cast<std::int64_t>(at::elementSize(type));
    const std::int64_t stored = tensor.storageBytes / elementBytes;
    const auto outside = [&] {
        return Error("%1: the tensor \"%2\" is damaged. Download it again.", tensor.file, name);
    };

    std::int64_t extent = c10::multiply_integers(tensor.shape);
    if (!tensor.strides.empty()) {
        if (tensor.strides.size() != tensor.shape.size()) {
            throw outside();
        }
        extent = 1;
        for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) {
            if (tensor.strides[axis] < 0 || tensor.strides[axis] > stored) {
                throw outside();
            }
            extent += (tensor.shape[axis] - 1) * tensor.strides[axis];
        }
    }
    if (tensor.firstElement < 0 || extent > stored - tensor.firstElement) {
        throw outside();
    }

    const at::Tensor values = at::empty({extent}, type);
    std::ifstream in = openFile(tensor.file);
    in.seekg(tensor.storageStart + tensor.firstElement * elementBytes);
    if (!in.read(static_cast<char*>(values.data_ptr()), extent * elementBytes)) {
        throw outside();
    }
    return tensor.strides.empty() ? values.view(tensor.shape)
                                  : values.as_strided(tensor.shape, tensor.strides).contiguous();
}

class Checkpoint final : public WeightSource {
public:
    explicit Checkpoint(const fs::path& folder) : folder_(folder), index_(indexFolder(folder)) {}

    at::Tensor load(const std::string& name, at::IntArrayRef shape, at::Device device) const override {
        const auto found = index_.find(name);
        if (found == index_.end()) {
            throw Error("%1: the weights lack the tensor \"%2\".", folder_, name);
        }
        const StoredTensor& tensor = found->second;
        if (!shape.equals(tensor.shape)) {
            throw Error("%1: the tensor \"%2\" has the shape %3, but config.json implies %4.", tensor.file, name,
                        c10::str(at::IntArrayRef(tensor.shape)), c10::str(shape));
        }
        return read(tensor, name).to(device);
    }

private:
    fs::path folder_;
    TensorIndex index_;
};

} // namespace

std::unique_ptr<WeightSource> openCheckpoint(const fs::path& folder) {
    return std::make_unique<Checkpoint>(folder);
}

} // namespace revprobe
