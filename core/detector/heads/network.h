#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace revprobe {

struct ProductShape {
    std::size_t rows, columns, depth;
};

/// result = left × right + keep × result, row after row; `left` may be stored transposed. It runs on one thread, so
/// that its rounding, and with it every score, is the same however many there are.
void multiply(const float* left, bool leftTransposed, const float* right, float* result, ProductShape shape,
              float keep);

/// One hidden layer of rectified units.
struct Network {
    std::size_t inputs = 0, hidden = 0, outputs = 0;
    std::vector<float> first;  ///< [inputs, hidden]
    std::vector<float> second; ///< [hidden + 1, outputs], the outputs' biases last.
    std::vector<float> biases; ///< Of the hidden units.

    /// Adds to `sums`, [rows, hidden], what the inputs from `firstInput` on give them. `values` is [rows, width].
    void accumulate(std::span<const float> values, std::size_t firstInput, std::span<float> sums) const;
    /// From the sums over all inputs to the outputs' log-odds, [rows, outputs].
    std::vector<float> finish(std::span<const float> sums) const;
};

} // namespace revprobe
