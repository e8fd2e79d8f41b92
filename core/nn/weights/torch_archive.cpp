#include "core/base/files.h"
#include "core/base/message.h"
#include "core/nn/weights/pickle.h"
#include "core/nn/weights/stored_tensor.h"

#include <caffe2/serialize/inline_container.h>

namespace revprobe {
namespace {

std::string typeOf(const std::string& storageClass) {
    static const std::map<std::string, std::string> types{
        {"FloatStorage", "F32"}, {"HalfStorage", "F16"}, {"BFloat16Storage", "BF16"}};
    return types.contains(storageClass) ? types.at(storageClass) : storageClass;
}

/// The next entry starts inside a compressed one's unpacked size, so reading it in place would give noise.
void requireUncompressed(std::ifstream& in, std::size_t headerOffset) {
    constexpr std::streamoff methodField = 8;
    std::uint16_t method = 1;
    in.seekg(static_cast<std::streamoff>(headerOffset) + methodField);
    in.read(reinterpret_cast<char*>(&method), sizeof method);
    if (method != 0) {
        throw Error("it was zipped again with compression");
    }
}

} // namespace

TensorIndex indexTorchArchive(const std::filesystem::path& file) {
    constexpr std::size_t largestPickle = 16'000'000;
    std::ifstream in = openFile(file);
    try {
        caffe2::serialize::PyTorchStreamReader archive(&in);
        if (archive.getRecordSize("data.pkl") > largestPickle) {
            throw Error("its list of tensors is damaged");
        }
        const auto [pickle, size] = archive.getRecord("data.pkl");
        TensorIndex index;
        for (auto& [name, tensor] : readStateDictionary({static_cast<const char*>(pickle.get()), size})) {
            const std::string record = "data/" + tensor.storageKey;
            requireUncompressed(in, archive.getRecordHeaderOffset(record));
            index[name] = {file,
                           typeOf(tensor.storageClass),
                           std::move(tensor.shape),
                           std::move(tensor.strides),
                           static_cast<std::int64_t>(archive.getRecordOffset(record)),
                           static_cast<std::int64_t>(archive.getRecordSize(record)),
                           tensor.firstElement};
        }
        return index;
    } catch (const c10::Error&) {
        throw Error("%1: not a PyTorch zip checkpoint, or cut off. Download it again.", file);
    } catch (const Error& error) {
        throw Error("%1: refused, because %2.", file, error.message());
    }
}

} // namespace revprobe
