#pragma once

#include <ATen/core/Tensor.h>

#include <filesystem>

namespace revprobe {

struct Int8Matrix {
    at::Tensor values; ///< int8 [rows, inputs]
    at::Tensor steps;  ///< float32 [rows]
};

/// Fills the matrix, whose tensors have their shapes already. False if the file is missing or damaged.
bool readCachedMatrix(const std::filesystem::path& file, const Int8Matrix& matrix);

/// A failure is not an error: the matrix is then converted again next time.
void writeCachedMatrix(const std::filesystem::path& file, const Int8Matrix& matrix);

} // namespace revprobe
