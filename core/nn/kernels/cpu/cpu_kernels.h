#pragma once

#include "core/nn/kernels/buffer.h"
#include "core/nn/kernels/kernels.h"

namespace revprobe {

class LinearFactory;

/// Float32 activations on a CPU: oneDNN for the weight matrices, fused vector loops for the rest.
class CpuKernels final : public Kernels {
public:
    CpuKernels(Precision precision, const std::filesystem::path& int8Cache);
    ~CpuKernels() override;

    std::unique_ptr<Linear> prepare(const LinearWeights& weights) override;
    void normalize(const at::Tensor& input, const at::Tensor& gain, double eps, const at::Tensor& output) override;
    void rotate(const at::Tensor& heads, const at::Tensor& cosines, const at::Tensor& sines) override;
    void gate(const at::Tensor& input, const at::Tensor& output) override;
    void attend(const AttentionTask& task) override;
    void attendRelatively(const RelativeAttentionTask& task) override;
    void addProduct(const at::Tensor& left, const at::Tensor& right, const at::Tensor& sum) override;
    at::Tensor multiplyBatches(const at::Tensor& left, const at::Tensor& right) override;
    at::Tensor describeStates(const at::Tensor& states) override;
    at::Tensor compareStates(const at::Tensor& before, const at::Tensor& after) override;
    at::Tensor describeAttention(const at::Tensor& weights, int prefix) override;
    at::Tensor compareAttention(const at::Tensor& before, const at::Tensor& after) override;
    at::Tensor compareLogits(const at::Tensor& first, const at::Tensor& second, const at::Tensor& tokens) override;

private:
    std::unique_ptr<LinearFactory> linears_;
    Buffer keys_, values_, mean_, perThread_;
};

} // namespace revprobe
