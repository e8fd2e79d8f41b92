#pragma once

#include "core/nn/kernels/cpu/weight_matrix.h"

#include <filesystem>

namespace revprobe {

/// Fills the matrix. False if the file is missing or damaged.
bool readCachedMatrix(const std::filesystem::path& file, const WeightMatrix& matrix);

/// A failure is not an error: the matrix is then converted again next time.
void writeCachedMatrix(const std::filesystem::path& file, const WeightMatrix& matrix);

} // namespace revprobe
