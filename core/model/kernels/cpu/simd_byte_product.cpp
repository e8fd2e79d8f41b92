#include "core/model/kernels/cpu/simd.h"

#include <algorithm>
#include <cstring>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/model/kernels/cpu/simd_byte_product.cpp"
#include <hwy/foreach_target.h>
#include "core/model/kernels/cpu/simd_lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace revprobe::simd::HWY_NAMESPACE {
namespace {

constexpr int vectors = BytePanel::outputs / lanes;
constexpr hn::RebindToSigned<Floats> sumLanes;
constexpr hn::Repartition<std::int16_t, Floats> pairLanes;
constexpr hn::Repartition<std::int8_t, Floats> inputLanes;
constexpr hn::Repartition<std::uint8_t, Floats> weightLanes;

template <int Rows>
HWY_NOINLINE void multiplyTile(MatrixView<const std::int8_t> input, const std::int32_t* inputSums,
                               const BytePanel& panel, MatrixView<float> result) {
    hn::Vec<decltype(sumLanes)> sums[Rows * vectors];
    HWY_UNROLL(16)
    for (int i = 0; i < Rows * vectors; ++i) {
        sums[i] = hn::Set(sumLanes, -BytePanel::offset * inputSums[i / vectors]);
    }
    const auto ones = hn::Set(pairLanes, 1);
    for (int at = 0; at < panel.inputs; at += BytePanel::group) {
        const std::uint8_t* weights = panel.weights + at * BytePanel::outputs;
        HWY_UNROLL(16)
        for (int i = 0; i < Rows * vectors; ++i) {
            std::int32_t four = 0;
            std::memcpy(&four, input.row(i / vectors) + at, sizeof four);
            const auto pairs = hn::SatWidenMulPairwiseAdd(
                pairLanes, hn::LoadU(weightLanes, weights + i % vectors * lanes * BytePanel::group),
                hn::BitCast(inputLanes, hn::Set(sumLanes, four)));
            sums[i] = hn::Add(sums[i], hn::WidenMulPairwiseAdd(sumLanes, pairs, ones));
        }
    }
    HWY_UNROLL(16)
    for (int i = 0; i < Rows * vectors; ++i) {
        const Piece<false> piece{i % vectors * lanes, std::clamp(panel.used - i % vectors * lanes, 0, lanes)};
        piece.store(hn::Mul(hn::ConvertTo(floats, sums[i]), piece.load(panel.scales)), result.row(i / vectors));
    }
}

} // namespace

void multiplyBytes(MatrixView<const std::int8_t> input, const std::int32_t* inputSums, int rows, const BytePanel& panel,
                   MatrixView<float> result) {
    constexpr int tileRows = 8 / vectors;
    for (int row = 0; row < rows;) {
        const bool whole = row + tileRows <= rows;
        (whole ? multiplyTile<tileRows> : multiplyTile<1>)({input.row(row), input.stride}, inputSums + row, panel,
                                                           {result.row(row), result.stride});
        row += whole ? tileRows : 1;
    }
}

} // namespace revprobe::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace revprobe::simd {

HWY_EXPORT(multiplyBytes);
void multiplyBytes(MatrixView<const std::int8_t> input, const std::int32_t* inputSums, int rows, const BytePanel& panel,
                   MatrixView<float> result) {
    HWY_DYNAMIC_DISPATCH(multiplyBytes)(input, inputSums, rows, panel, result);
}

} // namespace revprobe::simd
#endif
