// Included once for each instruction set, hence Highway's toggling guard.
#if defined(REVPROBE_SIMD_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef REVPROBE_SIMD_LANES
#undef REVPROBE_SIMD_LANES
#else
#define REVPROBE_SIMD_LANES
#endif

#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

#include <limits>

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

/// exp for arguments up to 0. Tiny results become 0, as denormal numbers would slow every later product.
HWY_INLINE Vector decay(Vector exponent) {
    const Vector floor = all(-60);
    return hn::IfThenZeroElse(hn::Lt(exponent, floor), hn::Exp(floats, hn::Max(exponent, floor)));
}

} // namespace revprobe::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
