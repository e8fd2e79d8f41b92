#include "core/nn/kernels/cpu/simd.h"

#include <algorithm>
#include <cmath>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/kernels/cpu/simd_reductions.cpp"
#include <hwy/foreach_target.h>
#include "core/nn/kernels/cpu/simd_lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace revprobe::simd::HWY_NAMESPACE {
namespace {

float sumOf(const float* row, int size) {
    Vector sum = all(0);
    forPieces(size, [&](auto piece) HWY_ATTR { sum = hn::Add(sum, piece.load(row)); });
    return total(sum);
}

} // namespace

float dot(const float* left, const float* right, int size) {
    Vector sum = all(0);
    forPieces(size, [&](auto piece) HWY_ATTR { sum = hn::MulAdd(piece.load(left), piece.load(right), sum); });
    return total(sum);
}

std::array<float, 2> sumAndLargest(const float* row, int size) {
    return {sumOf(row, size), largest(row, size)};
}

std::array<float, 3> describeState(const float* state, int size) {
    const float mean = sumOf(state, size) / static_cast<float>(size);
    Vector squares = all(0);
    forPieces(size, [&](auto piece) HWY_ATTR {
        const Vector deviation = hn::Sub(piece.load(state, mean), all(mean));
        squares = hn::MulAdd(deviation, deviation, squares);
    });
    return {std::sqrt(dot(state, state, size)), mean, std::sqrt(total(squares) / static_cast<float>(size - 1))};
}

std::array<float, 2> compareStates(const float* before, const float* after, int size) {
    Vector squares = all(0);
    forPieces(size, [&](auto piece) HWY_ATTR {
        const Vector change = hn::Sub(piece.load(after), piece.load(before));
        squares = hn::MulAdd(change, change, squares);
    });
    const float lengths = std::sqrt(dot(before, before, size)) * std::sqrt(dot(after, after, size));
    return {std::sqrt(total(squares)), dot(before, after, size) / std::max(lengths, epsilon)};
}

std::array<float, 3> describeAttention(const float* weights, int prefix, int size) {
    Vector entropy = all(0);
    forPieces(size, [&](auto piece) HWY_ATTR {
        const Vector weight = piece.load(weights);
        entropy = hn::NegMulAdd(weight, hn::Log(floats, hn::Add(weight, all(epsilon))), entropy);
    });
    return {total(entropy), sumOf(weights, std::min(prefix, size)), largest(weights, size)};
}

float compareAttention(const float* before, const float* after, int size) {
    Vector sum = all(0);
    forPieces(size, [&](auto piece) HWY_ATTR {
        const Vector weight = piece.load(before);
        const Vector ratio = hn::Div(hn::Add(weight, all(epsilon)), hn::Add(piece.load(after), all(epsilon)));
        sum = hn::MulAdd(weight, hn::Log(floats, ratio), sum);
    });
    return total(sum);
}

} // namespace revprobe::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace revprobe::simd {

HWY_EXPORT(dot);
float dot(const float* left, const float* right, int size) {
    return HWY_DYNAMIC_DISPATCH(dot)(left, right, size);
}

HWY_EXPORT(sumAndLargest);
std::array<float, 2> sumAndLargest(const float* row, int size) {
    return HWY_DYNAMIC_DISPATCH(sumAndLargest)(row, size);
}

HWY_EXPORT(describeState);
std::array<float, 3> describeState(const float* state, int size) {
    return HWY_DYNAMIC_DISPATCH(describeState)(state, size);
}

HWY_EXPORT(compareStates);
std::array<float, 2> compareStates(const float* before, const float* after, int size) {
    return HWY_DYNAMIC_DISPATCH(compareStates)(before, after, size);
}

HWY_EXPORT(describeAttention);
std::array<float, 3> describeAttention(const float* weights, int prefix, int size) {
    return HWY_DYNAMIC_DISPATCH(describeAttention)(weights, prefix, size);
}

HWY_EXPORT(compareAttention);
float compareAttention(const float* before, const float* after, int size) {
    return HWY_DYNAMIC_DISPATCH(compareAttention)(before, after, size);
}

} // namespace revprobe::simd
#endif
