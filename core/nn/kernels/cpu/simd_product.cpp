#include "core/nn/kernels/cpu/simd.h"

#include <algorithm>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/kernels/cpu/simd_product.cpp"
#include <hwy/foreach_target.h>
#include "core/nn/kernels/cpu/simd_lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace revprobe::simd::HWY_NAMESPACE {
namespace {

// The sums of 6 rows by this many vectors, one row of the right operand and one factor fill the registers.
constexpr int tileRows = 6;
constexpr int tileVectors = lanes == 16 ? 4 : 2;

template <int Rows, int Vectors, bool Whole>
HWY_NOINLINE void multiplyTile(MatrixView<const float> left, MatrixView<const float> right, MatrixView<float> result,
                               int columns, int depth, bool add) {
    const auto piece = [columns](int vector) { return Piece<Whole>{vector * lanes, columns}; };
    Vector sums[Rows][Vectors];
    HWY_UNROLL(24)
    for (int i = 0; i < Rows * Vectors; ++i) {
        sums[i / Vectors][i % Vectors] = add ? piece(i % Vectors).load(result.row(i / Vectors)) : all(0);
    }
    for (int k = 0; k < depth; ++k) {
        Vector across[Vectors];
        HWY_UNROLL(4)
        for (int vector = 0; vector < Vectors; ++vector) {
            across[vector] = piece(vector).load(right.row(k));
        }
        HWY_UNROLL(24)
        for (int i = 0; i < Rows * Vectors; ++i) {
            Vector& sum = sums[i / Vectors][i % Vectors];
            sum = hn::MulAdd(all(left.row(i / Vectors)[k]), across[i % Vectors], sum);
        }
    }
    HWY_UNROLL(24)
    for (int i = 0; i < Rows * Vectors; ++i) {
        piece(i % Vectors).store(sums[i / Vectors][i % Vectors], result.row(i / Vectors));
    }
}

template <int Vectors, bool Whole>
void multiplyColumns(MatrixView<const float> left, MatrixView<const float> right, MatrixView<float> result,
                     ProductShape shape, int column, bool add) {
    for (int row = 0; row < shape.rows;) {
        const bool whole = row + tileRows <= shape.rows;
        (whole ? multiplyTile<tileRows, Vectors, Whole>
               : multiplyTile<1, Vectors, Whole>)({left.row(row), left.stride}, {right.data + column, right.stride},
                                                  {result.row(row) + column, result.stride}, shape.columns - column,
                                                  shape.depth, add);
        row += whole ? tileRows : 1;
    }
}

} // namespace

void multiply(MatrixView<const float> left, MatrixView<const float> right, MatrixView<float> result, ProductShape shape,
              bool add) {
    int column = 0;
    for (; column + tileVectors * lanes <= shape.columns; column += tileVectors * lanes) {
        multiplyColumns<tileVectors, true>(left, right, result, shape, column, add);
    }
    for (; column + lanes <= shape.columns; column += lanes) {
        multiplyColumns<1, true>(left, right, result, shape, column, add);
    }
    if (column < shape.columns) {
        multiplyColumns<1, false>(left, right, result, shape, column, add);
    }
}

} // namespace revprobe::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace revprobe::simd {

HWY_EXPORT(multiply);
void multiply(MatrixView<const float> left, MatrixView<const float> right, MatrixView<float> result, ProductShape shape,
              bool add) {
    HWY_DYNAMIC_DISPATCH(multiply)(left, right, result, shape, add);
}

} // namespace revprobe::simd
#endif
