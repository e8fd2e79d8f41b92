#include "core/nn/kernels/cpu/simd.h"

#include <algorithm>
#include <cstring>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/kernels/cpu/simd_byte_product.cpp"
#include <hwy/foreach_target.h>
#include "core/nn/kernels/cpu/simd_lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace revprobe::simd::HWY_NAMESPACE {
namespace {

constexpr int vectors = BytePanel::outputs / lanes;
constexpr hn::RebindToSigned<Floats> sumLanes;
constexpr hn::Repartition<std::int16_t, Floats> pairLanes;
constexpr hn::Repartition<std::int8_t, Floats> inputLanes;
constexpr hn::Repartition<std::uint8_t, Floats> weightLanes;

HWY_INLINE auto fourBytes(const void* place) {
    std::int32_t four = 0;
    std::memcpy(&four, place, sizeof four);
    return hn::Set(sumLanes, four);
}

/// Widening takes a multiplier as a product does, so it is done once a run. A lane may wrap around meanwhile.
template <int Rows>
HWY_NOINLINE void multiplyTile(MatrixView<const std::int8_t> input, MatrixView<const std::int16_t> starts,
                               const BytePanel& panel, MatrixView<float> result) {
    HWY_ALIGN std::int32_t sums[Rows * BytePanel::outputs] = {};
    for (int run = 0; run < panel.inputs; run += BytePanel::run) {
        hn::Vec<decltype(pairLanes)> pairs[Rows * vectors];
        HWY_UNROLL(16)
        for (int i = 0; i < Rows * vectors; ++i) {
            pairs[i] = hn::BitCast(pairLanes, fourBytes(starts.row(i / vectors) + 2 * (run / BytePanel::run)));
        }
        HWY_UNROLL(8)
        for (int step = 0; step < BytePanel::run; step += BytePanel::group) {
            const std::uint8_t* weights =
                panel.weights + std::ptrdiff_t{run} * BytePanel::outputs + step * BytePanel::outputs;
            HWY_UNROLL(16)
            for (int i = 0; i < Rows * vectors; ++i) {
                pairs[i] = hn::Add(
                    pairs[i], hn::SatWidenMulPairwiseAdd(
                                  pairLanes, hn::LoadU(weightLanes, weights + i % vectors * lanes * BytePanel::group),
                                  hn::BitCast(inputLanes, fourBytes(input.row(i / vectors) + run + step))));
            }
        }
        HWY_UNROLL(16)
        for (int i = 0; i < Rows * vectors; ++i) {
            hn::Store(hn::Add(hn::Load(sumLanes, sums + i * lanes),
                              hn::WidenMulPairwiseAdd(sumLanes, pairs[i], hn::Set(pairLanes, 1))),
                      sumLanes, sums + i * lanes);
        }
    }
    HWY_UNROLL(16)
    for (int i = 0; i < Rows * vectors; ++i) {
        const Piece<false> piece{i % vectors * lanes, std::clamp(panel.used - i % vectors * lanes, 0, lanes)};
        piece.store(hn::Mul(hn::ConvertTo(floats, hn::Load(sumLanes, sums + i * lanes)), piece.load(panel.scales)),
                    result.row(i / vectors));
    }
}

} // namespace

void multiplyBytes(MatrixView<const std::int8_t> input, MatrixView<const std::int16_t> starts, int rows,
                   const BytePanel& panel, MatrixView<float> result) {
    constexpr int tileRows = 8 / vectors;
    for (int row = 0; row < rows;) {
        const bool whole = row + tileRows <= rows;
        (whole ? multiplyTile<tileRows> : multiplyTile<1>)({input.row(row), input.stride},
                                                           {starts.row(row), starts.stride}, panel,
                                                           {result.row(row), result.stride});
        row += whole ? tileRows : 1;
    }
}

} // namespace revprobe::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace revprobe::simd {

void startLanes(const std::int8_t* input, std::int16_t* starts, int size) {
    for (int run = 0; run < size; run += BytePanel::run) {
        for (int lane = 0; lane < 2; ++lane) {
            int sum = 0;
            for (int at = run + 2 * lane; at < run + BytePanel::run; at += BytePanel::group) {
                sum += input[at] + input[at + 1];
            }
            *starts++ = static_cast<std::int16_t>(-BytePanel::offset * sum);
        }
    }
}

HWY_EXPORT(multiplyBytes);
void multiplyBytes(MatrixView<const std::int8_t> input, MatrixView<const std::int16_t> starts, int rows,
                   const BytePanel& panel, MatrixView<float> result) {
    HWY_DYNAMIC_DISPATCH(multiplyBytes)(input, starts, rows, panel, result);
}

} // namespace revprobe::simd
#endif
