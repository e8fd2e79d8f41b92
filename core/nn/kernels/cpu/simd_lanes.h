// Included once for each instruction set, hence Highway's toggling guard.
#if defined(REVPROBE_SIMD_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef REVPROBE_SIMD_LANES
#undef REVPROBE_SIMD_LANES
#else
#define REVPROBE_SIMD_LANES
#endif

#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace revprobe::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Floats>;
constexpr Floats floats;
constexpr int lanes = static_cast<int>(hn::MaxLanes(floats));
constexpr float lowest = -1e30F;

HWY_INLINE Vector all(float value) {
    return hn::Set(floats, value);
}

HWY_INLINE float total(Vector values) {
    return hn::ReduceSum(floats, values);
}

/// One vector's worth of a row. The last of a row may be short; its missing lanes read as `padding`.
template <bool Whole>
struct Piece {
    int at;
    int count;

    HWY_INLINE Vector load(const float* row, float padding = 0) const {
        return Whole ? hn::LoadU(floats, row + at) : hn::LoadNOr(all(padding), floats, row + at, count);
    }

    HWY_INLINE void store(Vector values, float* row) const {
        if constexpr (Whole) {
            hn::StoreU(values, floats, row + at);
        } else {
            hn::StoreN(values, floats, row + at, count);
        }
    }
};

template <typename Step>
HWY_INLINE void forPieces(int size, const Step& step) {
    int at = 0;
    for (; at + lanes <= size; at += lanes) {
        step(Piece<true>{at, lanes});
    }
    if (at < size) {
        step(Piece<false>{at, size - at});
    }
}

HWY_INLINE float largest(const float* row, int size) {
    Vector best = all(lowest);
    forPieces(size, [&](auto piece) HWY_ATTR { best = hn::Max(best, piece.load(row, lowest)); });
    return hn::ReduceMax(floats, best);
}

/// exp, to a few units in the last place, for arguments within ±80. Half the work of one that handles every float.
HWY_INLINE Vector boundedExp(Vector x) {
    // Adding this leaves the nearest integer in the low bits of the mantissa.
    const Vector rounder = all(0x1.8p23F);
    const Vector shifted = hn::MulAdd(x, all(std::numbers::log2e_v<float>), rounder);
    const Vector doublings = hn::Sub(shifted, rounder);
    // ln 2 in two parts, the first short enough for its product to be exact.
    const Vector rest = hn::NegMulAdd(doublings, all(-2.12194440e-4F), hn::NegMulAdd(doublings, all(0.693359375F), x));
    Vector series = all(1.0F / 720);
    HWY_UNROLL(6)
    for (const float coefficient : {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F}) {
        series = hn::MulAdd(series, rest, all(coefficient));
    }
    const hn::RebindToSigned<Floats> integers;
    return hn::BitCast(floats,
                       hn::Add(hn::BitCast(integers, series), hn::ShiftLeft<23>(hn::BitCast(integers, shifted))));
}

/// exp for arguments up to 0. Tiny results become 0, as denormal numbers would slow every later product.
HWY_INLINE Vector decay(Vector exponent) {
    return hn::IfThenZeroElse(hn::Lt(exponent, all(-60)), boundedExp(exponent));
}

} // namespace revprobe::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
