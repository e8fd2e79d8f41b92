#include "core/nn/kernels/cpu/linear_factory.h"
#include "core/nn/kernels/cpu/packed_matrix.h"

namespace revprobe {
namespace {

class FloatLinear final : public Linear {
public:
    FloatLinear(const LinearWeights& weights, Buffer& scratch)
        : matrix_(weights.outputs, weights.inputs, at::kFloat), bias_(weights.bias), scratch_(scratch) {
        matrix_.pack(weights.load().to(at::kFloat));
    }

    void apply(const at::Tensor& input, const at::Tensor& output, Output mode) override {
        matrix_.multiply(input, output, mode == Output::Add, scratch_);
        if (bias_.defined()) {
            output.add_(bias_);
        }
    }

private:
    PackedMatrix matrix_;
    at::Tensor bias_;
    Buffer& scratch_;
};

class FloatFactory final : public LinearFactory {
public:
    std::unique_ptr<Linear> prepare(const LinearWeights& weights) override {
        return std::make_unique<FloatLinear>(weights, scratch_);
    }

private:
    Buffer scratch_;
};

} // namespace

std::unique_ptr<LinearFactory> floatLinears() {
    return std::make_unique<FloatFactory>();
}

} // namespace revprobe
