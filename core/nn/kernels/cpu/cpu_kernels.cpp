#include "core/nn/kernels/cpu/cpu_kernels.h"

#include "core/nn/kernels/cpu/linear_factory.h"
#include "core/nn/kernels/cpu/rows.h"
#include "core/nn/kernels/cpu/simd.h"

#include <ATen/ops/empty.h>

#include <cstring>

namespace revprobe {
namespace {

constexpr int rowGrain = 32;

/// [outer, values, rows] from `describe(outer, row)`, which returns an array of values.
template <typename Describe>
at::Tensor tabulate(int outer, int rows, const Describe& describe) {
    constexpr int values = std::tuple_size_v<decltype(describe(0, 0))>;
    at::Tensor table = at::empty({outer, values, rows}, at::kFloat);
    const Rows out(table);
    inParallel(outer * rows, rowGrain, [&](int index) {
        const auto described = describe(index / rows, index % rows);
        for (int value = 0; value < values; ++value) {
            out(index / rows, value)[index % rows] = described[value];
        }
    });
    return table;
}

} // namespace

CpuKernels::CpuKernels(Precision precision, const std::filesystem::path& int8Cache)
    : Kernels(at::kFloat), linears_(precision == Precision::Int8 ? int8Linears(int8Cache) : floatLinears()) {}

CpuKernels::~CpuKernels() = default;

std::unique_ptr<Linear> CpuKernels::prepare(const LinearWeights& weights) {
    return linears_->prepare(weights);
}

void CpuKernels::normalize(const at::Tensor& input, const at::Tensor& gain, double eps, const at::Tensor& output) {
    const Rows in(input);
    const Rows out(output);
    const float* gains = gain.const_data_ptr<float>();
    inParallel(in.count, rowGrain, [&](int row) {
        for (int part = 0; part < in.inner; ++part) {
            simd::normalize(in(row, part), gains, static_cast<float>(eps), out(row, part), in.width);
        }
    });
}

void CpuKernels::rotate(const at::Tensor& heads, const at::Tensor& cosines, const at::Tensor& sines) {
    const Rows rows(heads);
    const Rows cos(cosines);
    const Rows sin(sines);
    inParallel(rows.count, rowGrain, [&](int row) {
        for (int head = 0; head < rows.inner; ++head) {
            simd::rotate(rows(row, head), cos(row), sin(row), cos.width);
        }
    });
}

void CpuKernels::gate(const at::Tensor& input, const at::Tensor& output) {
    const Rows in(input);
    const Rows out(output);
    inParallel(in.count, rowGrain, [&](int row) { simd::gate(in(row), in(row) + out.width, out(row), out.width); });
}

void CpuKernels::addProduct(const at::Tensor& left, const at::Tensor& right, const at::Tensor& sum) {
    constexpr int strip = 24;
    const Rows a(left);
    const Rows b(right);
    const Rows c(sum);
    inParallel((a.count + strip - 1) / strip, 1, [&](int index) {
        const int row = index * strip;
        simd::multiply({a(row), a.stride}, {b(0), b.stride}, {c(row), c.stride},
                       {std::min(strip, a.count - row), b.width, a.width}, true);
    });
}

at::Tensor CpuKernels::multiplyBatches(const at::Tensor& left, const at::Tensor& right) {
    constexpr int strip = 24;
    at::Tensor product = at::empty({left.size(0), left.size(1), right.size(2)}, at::kFloat);
    const Rows a(left);
    const Rows b(right);
    const Rows c(product);
    const int strips = (a.inner + strip - 1) / strip;
    inParallel(a.count * strips, 1, [&](int index) {
        const int batch = index / strips;
        const int row = index % strips * strip;
        simd::multiply({a(batch, row), left.stride(1)}, {b(batch), right.stride(1)}, {c(batch, row), c.width},
                       {std::min(strip, a.inner - row), b.width, a.width}, false);
    });
    return product;
}

at::Tensor CpuKernels::describeStates(const at::Tensor& states) {
    const Rows in(states);
    return tabulate(1, in.count, [&](int, int row) { return simd::describeState(in(row), in.width); })[0];
}

at::Tensor CpuKernels::compareStates(const at::Tensor& before, const at::Tensor& after) {
    const Rows from(before);
    const Rows to(after);
    return tabulate(1, from.count, [&](int, int row) { return simd::compareStates(from(row), to(row), to.width); })[0];
}

at::Tensor CpuKernels::describeAttention(const at::Tensor& weights, int prefix) {
    const Rows in(weights);
    return tabulate(in.count, in.inner,
                    [&](int head, int row) { return simd::describeAttention(in(head, row), prefix, in.width); });
}

at::Tensor CpuKernels::compareAttention(const at::Tensor& before, const at::Tensor& after) {
    const Rows from(before);
    const Rows to(after);
    const auto compare = [&](int head, int row) {
        return std::array{simd::compareAttention(from(head, row), to(head, row), to.width)};
    };
    return tabulate(from.count, from.inner, compare).squeeze(1);
}

at::Tensor CpuKernels::compareLogits(const at::Tensor& first, const at::Tensor& second, const at::Tensor& tokens) {
    const Rows p(first);
    const Rows q(second);
    const auto* ids = tokens.const_data_ptr<std::int64_t>();
    const Rows work(perThread_.shaped({omp_get_max_threads(), 2 * p.width}, at::kFloat));
    at::Tensor table = at::empty({p.count, distributionPairValues}, at::kFloat);
    const Rows out(table);
    inParallel(p.count, 1, [&](int row) {
        const DistributionPair pair =
            simd::compareLogits(p(row), q(row), static_cast<int>(ids[row]), work(omp_get_thread_num()), p.width);
        std::memcpy(out(row), &pair, sizeof pair);
    });
    return table;
}

} // namespace revprobe
