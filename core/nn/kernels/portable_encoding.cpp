#include "core/nn/kernels/kernels.h"

#include <ATen/ops/bmm.h>

#include <cmath>

namespace revprobe {
namespace {

/// [heads, rows, rows]: each row's product with the vector of its distance to each other row.
at::Tensor byDistance(const at::Tensor& rows, const at::Tensor& distances) {
    const std::int64_t count = rows.size(1);
    const std::int64_t reach = 2 * count - 1;
    const at::Tensor products = at::bmm(rows, distances.narrow(2, distances.size(2) / 2 - (count - 1), reach));
    // Each row starts one distance earlier than the row before it.
    return products.as_strided({rows.size(0), count, count}, {count * reach, reach - 1, 1}, count - 1);
}

} // namespace

void Kernels::attendRelatively(const RelativeAttentionTask& task) {
    const double scale = 1 / std::sqrt(3 * static_cast<double>(task.queries.size(2)));
    for (const Span rows : task.sequences) {
        const at::Tensor queries = rowsOf(task.queries, rows).transpose(0, 1).to(at::kFloat);
        const at::Tensor keys = rowsOf(task.keys, rows).transpose(0, 1).to(at::kFloat);
        const at::Tensor weights = at::bmm(queries, keys.transpose(1, 2))
                                       .add_(byDistance(queries, task.distanceKeys))
                                       .add_(byDistance(keys, task.distanceQueries).transpose(1, 2))
                                       .mul_(scale)
                                       .softmax(-1);
        const at::Tensor mixed = at::bmm(weights.to(type_), rowsOf(task.values, rows).transpose(0, 1));
        rowsOf(task.output, rows).copy_(mixed.transpose(0, 1));
    }
}

} // namespace revprobe
