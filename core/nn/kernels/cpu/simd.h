#pragma once

#include "core/nn/kernels/distribution_summary.h"

#include <cstddef>
#include <cstdint>

/// Single-threaded loops over float32 rows. Highway compiles them for each instruction set and picks one at run time.
namespace revprobe::simd {

template <typename Value>
struct MatrixView {
    Value* data;
    std::ptrdiff_t stride; ///< From one row to the next.

    Value* row(std::ptrdiff_t index) const { return data + index * stride; }
};

struct ProductShape {
    int rows, columns, depth;
};

/// For operands that fit in the cache, where a library's packing would cost as much as the product.
void multiply(MatrixView<const float> left, MatrixView<const float> right, MatrixView<float> result, ProductShape shape,
              bool add);

/// The 7-bit weights of 16 outputs: for each four inputs, each output's four weights. They are stored unsigned, so that
/// a pair of products with signed bytes fits in 16 bits.
struct BytePanel {
    static constexpr int outputs = 16;
    static constexpr int group = 4;
    static constexpr int offset = 64; ///< Added to every weight.
    /// Over so many inputs, the first two of each group are summed in one 16-bit lane and the last two in another.
    static constexpr int run = 32;
    /// The most that a lane's weights and its inputs may measure as vectors, so that their product fits in it.
    static constexpr int weightNorm = 114, inputNorm = 287;

    const std::uint8_t* weights;
    const float* scales;
    int inputs;
    int used; ///< Outputs past this many are padding.
};

static_assert(BytePanel::weightNorm * BytePanel::inputNorm <= INT16_MAX);

/// Two for each run of a row: what its lanes start from, which cancels the weights' offset.
void startLanes(const std::int8_t* input, std::int16_t* starts, int size);
void multiplyBytes(MatrixView<const std::int8_t> input, MatrixView<const std::int16_t> starts, int rows,
                   const BytePanel& panel, MatrixView<float> result);

void normalize(const float* input, const float* gain, float eps, float* output, int size);
void rotate(float* head, const float* cosines, const float* sines, int half);
void gate(const float* gates, const float* values, float* output, int size);
/// Softmax, but for the division by the sum, which it returns.
float exponentiate(float* scores, float scale, int size);
void divide(float* row, float divisor, int size);
/// output = scale × input + bias + (output if `add`). `bias` may be null.
void scaleRow(const float* input, float scale, const float* bias, bool add, float* output, int size);

/// Spreads outliers over their neighbours by a Hadamard transform, in `work`, then rounds to ±`limit`.
/// The transform is orthogonal, so rows that both went through it keep their dot product. Returns the step.
/// Unless it is 0, `laneNorm` is a second limit: see BytePanel.
float quantize(const float* input, float* work, std::int8_t* output, int size, int limit, int laneNorm);

float dot(const float* left, const float* right, int size);
std::array<float, 2> sumAndLargest(const float* row, int size);
std::array<float, 3> describeState(const float* state, int size);
std::array<float, 2> compareStates(const float* before, const float* after, int size);
std::array<float, 3> describeAttention(const float* weights, int prefix, int size);
float compareAttention(const float* before, const float* after, int size);

/// `work` holds 2 × size values.
DistributionPair compareLogits(const float* first, const float* second, int token, float* work, int size);

} // namespace revprobe::simd
