#pragma once

#include "core/nn/kernels/buffer.h"

namespace revprobe {

/// Room for a float32 or int8 weight matrix in its kernel's layout, which `pack` or a cache then fills.
class WeightMatrix {
public:
    virtual ~WeightMatrix() = default;

    /// `weights` is [outputs, inputs].
    virtual void pack(const at::Tensor& weights) = 0;
    /// Stored bytes fit another matrix only if this is the same.
    virtual std::string layoutName() const = 0;
    /// `input` has the weights' type; `output` is float32.
    virtual void multiply(const at::Tensor& input, const at::Tensor& output, Buffer& scratch) const = 0;

    at::Tensor storage;
    /// For int8: what one unit of each output's weights is worth.
    at::Tensor scales;
};

/// For 7-bit weights on a CPU without VNNI, where oneDNN packs its weights anew for every product.
/// `inputs` is a multiple of BytePanel::run, and both operands keep to its norms.
std::unique_ptr<WeightMatrix> makePanelMatrix(std::int64_t outputs, std::int64_t inputs);

} // namespace revprobe
