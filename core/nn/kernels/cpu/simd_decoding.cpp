#include "core/nn/kernels/cpu/simd.h"

#include <algorithm>
#include <cmath>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/kernels/cpu/simd_decoding.cpp"
#include <hwy/foreach_target.h>
#include "core/nn/kernels/cpu/simd_lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace revprobe::simd::HWY_NAMESPACE {
namespace {

/// A Hadamard transform, not yet normalised, of each `block` values: a power of two, 16 or more.
void mix(const float* input, float* output, int size, int block) {
    const hn::RebindToSigned<Floats> integers;
    const auto lane = hn::Iota(integers, 0);
    for (int at = 0; at < size; at += lanes) {
        Vector values = hn::LoadU(floats, input + at);
        HWY_UNROLL(4)
        for (int gap = 1; gap < lanes; gap *= 2) {
            const auto bit = hn::Set(integers, gap);
            const Vector partners = hn::TableLookupLanes(values, hn::IndicesFromVec(floats, hn::Xor(lane, bit)));
            const Vector signs = hn::IfThenElse(hn::RebindMask(floats, hn::TestBit(lane, bit)), all(-1), all(1));
            values = hn::MulAdd(values, signs, partners);
        }
        hn::StoreU(values, floats, output + at);
    }
    for (int gap = lanes; gap < block; gap *= 2) {
        for (int start = 0; start < size; start += 2 * gap) {
            for (float* low = output + start; low < output + start + gap; low += lanes) {
                const Vector first = hn::LoadU(floats, low);
                const Vector second = hn::LoadU(floats, low + gap);
                hn::StoreU(hn::Add(first, second), floats, low);
                hn::StoreU(hn::Sub(first, second), floats, low + gap);
            }
        }
    }
}

} // namespace

void normalize(const float* input, const float* gain, float eps, float* output, int size) {
    Vector squares = all(0);
    forPieces(size, [&](auto piece) HWY_ATTR { squares = hn::MulAdd(piece.load(input), piece.load(input), squares); });
    const Vector scale = all(1 / std::sqrt(total(squares) / static_cast<float>(size) + eps));
    forPieces(size, [&](auto piece) HWY_ATTR {
        piece.store(hn::Mul(hn::Mul(piece.load(input), scale), piece.load(gain)), output);
    });
}

void rotate(float* head, const float* cosines, const float* sines, int half) {
    forPieces(half, [&](auto piece) HWY_ATTR {
        const Vector x = piece.load(head);
        const Vector y = piece.load(head + half);
        piece.store(hn::NegMulAdd(y, piece.load(sines), hn::Mul(x, piece.load(cosines))), head);
        piece.store(hn::MulAdd(x, piece.load(sines), hn::Mul(y, piece.load(cosines))), head + half);
    });
}

void gate(const float* gates, const float* values, float* output, int size) {
    forPieces(size, [&](auto piece) HWY_ATTR {
        const Vector x = piece.load(gates);
        const Vector divisor = hn::Add(all(1), boundedExp(hn::Clamp(hn::Neg(x), all(-60), all(60))));
        piece.store(hn::Div(hn::Mul(x, piece.load(values)), divisor), output);
    });
}

float exponentiate(float* scores, float scale, int size) {
    const Vector top = all(largest(scores, size));
    Vector sum = all(0);
    forPieces(size, [&](auto piece) HWY_ATTR {
        const Vector weights = decay(hn::Mul(hn::Sub(piece.load(scores, lowest), top), all(scale)));
        piece.store(weights, scores);
        sum = hn::Add(sum, weights);
    });
    return total(sum);
}

void divide(float* row, float divisor, int size) {
    forPieces(size, [&](auto piece) HWY_ATTR { piece.store(hn::Div(piece.load(row), all(divisor)), row); });
}

void scaleRow(const float* input, float scale, const float* bias, bool add, float* output, int size) {
    forPieces(size, [&](auto piece) HWY_ATTR {
        const Vector scaled = hn::MulAdd(piece.load(input), all(scale), bias != nullptr ? piece.load(bias) : all(0));
        piece.store(add ? hn::Add(scaled, piece.load(output)) : scaled, output);
    });
}

float largestLaneNorm(const float* row, int size) {
    const hn::FixedTag<float, BytePanel::group> group;
    auto most = hn::Zero(group);
    for (int run = 0; run < size; run += BytePanel::run) {
        auto squares = hn::Zero(group);
        HWY_UNROLL(8)
        for (int at = 0; at < BytePanel::run; at += BytePanel::group) {
            const auto values = hn::LoadU(group, row + run + at);
            squares = hn::MulAdd(values, values, squares);
        }
        most = hn::Max(most, hn::Add(squares, hn::Reverse2(group, squares)));
    }
    return std::sqrt(hn::ReduceMax(group, most));
}

float quantize(const float* input, float* work, std::int8_t* output, int size, int limit, int laneNorm) {
    const int block = size % 16 == 0 ? std::min(size & -size, 512) : 1;
    if (block > 1) {
        mix(input, work, size, block);
        input = work;
    }
    Vector magnitudes = all(1e-20F);
    forPieces(size, [&](auto piece) HWY_ATTR { magnitudes = hn::Max(magnitudes, hn::Abs(piece.load(input))); });
    float step = hn::ReduceMax(floats, magnitudes) / static_cast<float>(limit);
    if (laneNorm > 0) {
        // Rounding 16 values adds at most 2.
        step = std::max(step, largestLaneNorm(input, size) / static_cast<float>(laneNorm - 2));
    }
    const hn::Rebind<std::int8_t, Floats> bytes;
    const Vector perStep = all(1 / step);
    forPieces(size, [&](auto piece) HWY_ATTR {
        hn::StoreN(hn::DemoteTo(bytes, hn::NearestInt(hn::Mul(piece.load(input), perStep))), bytes, output + piece.at,
                   piece.count);
    });
    return step / std::sqrt(static_cast<float>(block));
}

} // namespace revprobe::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace revprobe::simd {

HWY_EXPORT(normalize);
void normalize(const float* input, const float* gain, float eps, float* output, int size) {
    HWY_DYNAMIC_DISPATCH(normalize)(input, gain, eps, output, size);
}

HWY_EXPORT(rotate);
void rotate(float* head, const float* cosines, const float* sines, int half) {
    HWY_DYNAMIC_DISPATCH(rotate)(head, cosines, sines, half);
}

HWY_EXPORT(gate);
void gate(const float* gates, const float* values, float* output, int size) {
    HWY_DYNAMIC_DISPATCH(gate)(gates, values, output, size);
}

HWY_EXPORT(exponentiate);
float exponentiate(float* scores, float scale, int size) {
    return HWY_DYNAMIC_DISPATCH(exponentiate)(scores, scale, size);
}

HWY_EXPORT(divide);
void divide(float* row, float divisor, int size) {
    HWY_DYNAMIC_DISPATCH(divide)(row, divisor, size);
}

HWY_EXPORT(scaleRow);
void scaleRow(const float* input, float scale, const float* bias, bool add, float* output, int size) {
    HWY_DYNAMIC_DISPATCH(scaleRow)(input, scale, bias, add, output, size);
}

HWY_EXPORT(quantize);
float quantize(const float* input, float* work, std::int8_t* output, int size, int limit, int laneNorm) {
    return HWY_DYNAMIC_DISPATCH(quantize)(input, work, output, size, limit, laneNorm);
}

} // namespace revprobe::simd
#endif
