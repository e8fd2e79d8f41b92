#include "core/nn/kernels/cpu/cpu_kernels.h"
#include "core/nn/kernels/cpu/rows.h"
#include "core/nn/kernels/cpu/simd.h"

#include <algorithm>
#include <cmath>

namespace revprobe {
namespace {

/// So many rows share one product with the distances, which is wider than a row by as much.
constexpr int stripRows = 12;

using View = simd::MatrixView<float>;
using ConstView = simd::MatrixView<const float>;

/// One head of one sequence, on one thread.
struct HeadAttention {
    int count, width;
    View transposedKeys, scores, strip;

    /// Calls `add(row, products)` with each row's products with its distances to all rows. `middle` is distance 0.
    template <typename Add>
    void forDistances(ConstView rows, ConstView middle, const Add& add) const {
        for (int first = 0; first < count; first += stripRows) {
            const int last = std::min(first + stripRows, count) - 1;
            simd::multiply({rows.row(first), rows.stride}, {middle.data - last, middle.stride}, strip,
                           {last - first + 1, count + last - first, width}, false);
            for (int row = first; row <= last; ++row) {
                add(row, strip.row(row - first) + last - row);
            }
        }
    }

    void score(ConstView queries, ConstView keys, ConstView distanceKeys, ConstView distanceQueries) const {
        forDistances(keys, distanceQueries, [&](int key, const float* products) {
            for (int query = 0; query < count; ++query) {
                scores.row(query)[key] = products[query];
            }
            for (int i = 0; i < width; ++i) {
                transposedKeys.row(i)[key] = keys.row(key)[i];
            }
        });
        forDistances(queries, distanceKeys, [&](int query, const float* products) {
            simd::scaleRow(products, 1, nullptr, true, scores.row(query), count);
        });
        simd::multiply(queries, {transposedKeys.data, transposedKeys.stride}, scores, {count, count, width}, true);
    }

    void mix(ConstView values, View output) const {
        const float scale = 1 / std::sqrt(3 * static_cast<float>(width));
        for (int query = 0; query < count; ++query) {
            simd::divide(scores.row(query), simd::exponentiate(scores.row(query), scale, count), count);
        }
        simd::multiply({scores.data, scores.stride}, values, output, {count, width, count}, false);
    }
};

} // namespace

void CpuKernels::attendRelatively(const RelativeAttentionTask& task) {
    const Rows queries(task.queries);
    const Rows keys(task.keys);
    const Rows values(task.values);
    const Rows output(task.output);
    const Rows distanceKeys(task.distanceKeys);
    const Rows distanceQueries(task.distanceQueries);
    const int heads = queries.inner;
    const int longest = std::ranges::max(task.sequences, {}, &Span::size).size();
    // An odd number of cache lines a row keeps the rows out of each other's cache sets.
    const int stride = (longest + stripRows + 31) / 32 * 32 + 16;
    const Rows work(
        perThread_.shaped({omp_get_max_threads(), queries.width + longest + stripRows, stride}, at::kFloat));
    inParallel(static_cast<int>(task.sequences.size()) * heads, 1, [&](int index) {
        const Span rows = task.sequences[index / heads];
        const int head = index % heads;
        const auto own = [&](const Rows& all) { return ConstView{all(rows.start, head), all.stride}; };
        const auto middle = [&](const Rows& all) { return ConstView{all(head) + all.width / 2, all.width}; };
        const auto workFrom = [&](int row) { return View{work(omp_get_thread_num(), row), stride}; };
        const HeadAttention attention{rows.size(), queries.width, workFrom(0), workFrom(queries.width),
                                      workFrom(queries.width + longest)};
        attention.score(own(queries), own(keys), middle(distanceKeys), middle(distanceQueries));
        attention.mix(own(values), {output(rows.start, head), output.stride});
    });
}

} // namespace revprobe
