#pragma once

#include "core/nn/kernels/cpu/weight_matrix.h"

#include <oneapi/dnnl/dnnl.hpp>

namespace revprobe {

/// In the layout that oneDNN's best kernel for this CPU reads.
class PackedMatrix final : public WeightMatrix {
public:
    /// `type` is at::kFloat or at::kChar.
    PackedMatrix(std::int64_t outputs, std::int64_t inputs, at::ScalarType type);

    void pack(const at::Tensor& weights) override;
    std::string layoutName() const override;
    void multiply(const at::Tensor& input, const at::Tensor& output, Buffer& scratch) const override {
        multiply(input, output, false, scratch);
    }
    void multiply(const at::Tensor& input, const at::Tensor& output, bool add, Buffer& scratch) const;

private:
    dnnl::matmul::primitive_desc describe(std::int64_t rows, const dnnl::memory::desc& weights, bool add) const;

    dnnl::memory packed_;
};

/// Without them, a pair of byte products is summed in 16 bits and can saturate.
bool hasInt8DotProducts();

} // namespace revprobe
