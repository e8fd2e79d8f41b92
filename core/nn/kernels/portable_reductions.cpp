#include "core/nn/kernels/distribution_summary.h"
#include "core/nn/kernels/kernels.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/linalg_vector_norm.h>
#include <ATen/ops/stack.h>

#include <cmath>

namespace revprobe {
namespace {

at::Tensor dot(const at::Tensor& left, const at::Tensor& right) {
    return left.mul(right).sum(-1);
}

at::Tensor norm(const at::Tensor& rows) {
    return at::linalg_vector_norm(rows, 2, -1);
}

struct Distribution {
    at::Tensor logs;
    at::Tensor probabilities;
    at::Tensor summary; ///< One DistributionSummary a row.

    Distribution(const at::Tensor& stored, const at::Tensor& tokens) {
        const at::Tensor logits = stored.to(at::kFloat);
        logs = logits.log_softmax(-1);
        probabilities = logs.exp();
        const at::Tensor tokenLogit = logits.gather(1, tokens.unsqueeze(1));
        const at::Tensor tokenLog = logs.gather(1, tokens.unsqueeze(1));
        const auto [topLogs, topIds] = logs.topk(DistributionSummary::candidates);
        summary = at::cat({tokenLogit.sub(tokenLog), dot(probabilities, logs).neg().unsqueeze(1), tokenLog,
                           logits.gt(tokenLogit).sum(1, true, at::kFloat).add(1), topLogs, topIds.to(at::kFloat)},
                          1);
    }
};

} // namespace

void Kernels::addProduct(const at::Tensor& left, const at::Tensor& right, const at::Tensor& sum) {
    sum.addmm_(left, right);
}

at::Tensor Kernels::multiplyBatches(const at::Tensor& left, const at::Tensor& right) {
    return left.bmm(right);
}

at::Tensor Kernels::describeStates(const at::Tensor& states) {
    const at::Tensor wide = states.to(at::kFloat);
    const at::Tensor mean = wide.mean(-1);
    const double degreesOfFreedom = static_cast<double>(wide.size(1)) - 1;
    return at::stack({norm(wide), mean, norm(wide.sub(mean.unsqueeze(1))).div(std::sqrt(degreesOfFreedom))});
}

at::Tensor Kernels::compareStates(const at::Tensor& before, const at::Tensor& after) {
    const at::Tensor from = before.to(at::kFloat);
    const at::Tensor to = after.to(at::kFloat);
    return at::stack({norm(to.sub(from)), dot(from, to).div(norm(from).mul(norm(to)).clamp_min(epsilon))});
}

at::Tensor Kernels::describeAttention(const at::Tensor& weights, int prefix) {
    return at::stack(
        {dot(weights, weights.add(epsilon).log_()).neg(), weights.slice(2, 0, prefix).sum(-1), weights.amax(-1)}, 1);
}

at::Tensor Kernels::compareAttention(const at::Tensor& before, const at::Tensor& after) {
    return dot(before, before.add(epsilon).div_(after.add(epsilon)).log_());
}

at::Tensor Kernels::compareLogits(const at::Tensor& first, const at::Tensor& second, const at::Tensor& tokens) {
    const Distribution p(first, tokens);
    const Distribution q(second, tokens);
    const at::Tensor logRatio = p.logs.sub(q.logs);
    const at::Tensor logMixture = p.probabilities.add(q.probabilities).mul_(0.5).clamp_min_(1e-37).log_();
    const at::Tensor jensenShannon =
        dot(p.probabilities, p.logs.sub(logMixture)).add(dot(q.probabilities, q.logs.sub(logMixture))).mul(0.5);
    const at::Tensor ranked = std::get<0>(p.probabilities.sort(-1, true));
    const at::Tensor expectedRank = dot(ranked, at::arange(1, ranked.size(1) + 1, ranked.options()));
    const at::Tensor contrasts = at::stack(
        {dot(p.probabilities, logRatio), dot(q.probabilities, logRatio).neg(), jensenShannon, expectedRank}, 1);
    return at::cat({p.summary, q.summary, contrasts}, 1);
}

} // namespace revprobe
