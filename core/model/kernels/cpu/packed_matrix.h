#pragma once

#include "core/model/kernels/buffer.h"

#include <oneapi/dnnl/dnnl.hpp>

namespace revprobe {

/// A float32 or int8 weight matrix in the layout that oneDNN's best kernel for this CPU reads.
class PackedMatrix {
public:
    /// Room for a matrix of at::kFloat or at::kChar, which `pack` or a cache then fills.
    PackedMatrix(std::int64_t outputs, std::int64_t inputs, at::ScalarType type);

    /// `weights` is [outputs, inputs].
    void pack(const at::Tensor& weights);
    const at::Tensor& storage() const { return storage_; }
    /// For int8: what one unit of each output's weights is worth.
    const at::Tensor& scales() const { return scales_; }
    /// Stored bytes fit another matrix only if this is the same.
    std::string layoutName() const;

    /// `input` has the weights' type; `output` is float32.
    void multiply(const at::Tensor& input, const at::Tensor& output, bool add, Buffer& scratch) const;

private:
    dnnl::matmul::primitive_desc describe(std::int64_t rows, const dnnl::memory::desc& weights, bool add) const;

    at::Tensor storage_, scales_;
    dnnl::memory packed_;
};

/// Without them, a pair of byte products is summed in 16 bits and can saturate.
bool hasInt8DotProducts();

} // namespace revprobe
