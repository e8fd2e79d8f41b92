#pragma once

#include "core/evidence/decoder/attention_reading.h"
#include "core/nn/decoder/decoder.h"

namespace revprobe {

/// The pass with the source alone. Sequence 1 + s is summary s, whose row i predicts token i and row i + 1 is its own.
inline Batch branchedBatch(const Prompt& prompt) {
    Batch batch;
    const Span trunk = batch.append({prompt.prefix.begin(), prompt.prefix.end() - 1});
    batch.firstOutputRow = trunk.end;
    for (std::vector<int> ids : prompt.summaries) {
        ids.insert(ids.begin(), prompt.prefix.back());
        batch.append(ids, trunk);
    }
    return batch;
}

/// The output rows of a summary of such a batch.
inline at::Tensor branchRows(const at::Tensor& outputs, const Batch& batch, std::size_t summary) {
    const Span rows = batch.sequences[1 + summary].rows;
    return rowsOf(outputs, {rows.start - batch.firstOutputRow, rows.end - batch.firstOutputRow});
}

inline std::vector<float> valuesOf(const at::Tensor& tensor) {
    const at::Tensor onHost = tensor.to(at::kCPU, at::kFloat).contiguous();
    return {onHost.const_data_ptr<float>(), onHost.const_data_ptr<float>() + onHost.numel()};
}

inline TokenRows rowValuesOf(const at::Tensor& matrix) {
    TokenRows rows;
    std::ranges::transform(matrix.cpu().unbind(0), std::back_inserter(rows), valuesOf);
    return rows;
}

} // namespace revprobe
