#include "core/nn/kernels/cpu/int8_cache.h"

#include "core/base/files.h"
#include "core/base/message.h"

#include <cstring>

namespace revprobe {
namespace {

/// Fletcher's sums over 64-bit words: quick enough to check gigabytes at every start.
std::array<std::uint64_t, 2> checksum(const WeightMatrix& matrix) {
    std::uint64_t sum = 1;
    std::uint64_t sumOfSums = 0;
    for (const at::Tensor& tensor : {matrix.storage, matrix.scales}) {
        const auto* bytes = static_cast<const char*>(tensor.const_data_ptr());
        for (std::size_t at = 0, size = tensor.nbytes(); at + sizeof sum <= size; at += sizeof sum) {
            std::uint64_t word = 0;
            std::memcpy(&word, bytes + at, sizeof word);
            sum += word;
            sumOfSums += sum;
        }
    }
    return {sum, sumOfSums};
}

} // namespace

bool readCachedMatrix(const std::filesystem::path& file, const WeightMatrix& matrix) {
    std::ifstream in(file, std::ios::binary);
    std::array<std::uint64_t, 2> stored{};
    in.read(reinterpret_cast<char*>(stored.data()), sizeof stored);
    for (const at::Tensor& tensor : {matrix.storage, matrix.scales}) {
        in.read(static_cast<char*>(tensor.data_ptr()), static_cast<std::streamsize>(tensor.nbytes()));
    }
    return in && stored == checksum(matrix);
}

void writeCachedMatrix(const std::filesystem::path& file, const WeightMatrix& matrix) {
    constexpr std::uintmax_t spaceToLeave = 2'000'000'000;
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error || std::filesystem::space(file.parent_path(), error).available < spaceToLeave) {
        return;
    }
    try {
        replaceFile(file, [&](std::ostream& out) {
            const auto sums = checksum(matrix);
            out.write(reinterpret_cast<const char*>(sums.data()), sizeof sums);
            for (const at::Tensor& tensor : {matrix.storage, matrix.scales}) {
                out.write(static_cast<const char*>(tensor.const_data_ptr()),
                          static_cast<std::streamsize>(tensor.nbytes()));
            }
        });
    } catch (const Error&) {
        return;
    }
}

} // namespace revprobe
