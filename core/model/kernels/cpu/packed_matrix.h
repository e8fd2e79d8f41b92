#pragma once

#include "core/model/kernels/buffer.h"

#include <oneapi/dnnl/dnnl.hpp>

namespace revprobe {

/// A float32 or int8 weight matrix in the layout that oneDNN's best kernel for this CPU reads.
class PackedMatrix {
public:
    /// `weights` is [outputs, inputs]. `scales` has one value an output, for int8 only.
    explicit PackedMatrix(const at::Tensor& weights, at::Tensor scales = {});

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
