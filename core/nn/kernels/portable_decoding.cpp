#include "core/nn/kernels/kernels.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/bmm.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/mm.h>
#include <ATen/ops/mul.h>
#include <ATen/ops/silu.h>
#include <ATen/ops/stack.h>

#include <cmath>

namespace revprobe {
namespace {

class PlainLinear final : public Linear {
public:
    PlainLinear(const at::Tensor& weight, at::Tensor bias) : transposed_(weight.t()), bias_(std::move(bias)) {}

    void apply(const at::Tensor& input, const at::Tensor& output, Output mode) override {
        if (mode == Output::Add) {
            output.addmm_(input, transposed_);
        } else {
            at::Tensor result = output;
            at::mm_out(result, input, transposed_);
        }
        if (bias_.defined()) {
            output.add_(bias_);
        }
    }

private:
    at::Tensor transposed_;
    at::Tensor bias_;
};

/// [rows, positions]: 0 where a row may look, and a number that softmax turns into 0 elsewhere.
at::Tensor causalMask(Span positions, int window, const at::TensorOptions& options) {
    const at::Tensor seen = at::arange(positions.end, options);
    const at::Tensor distance = rowsOf(seen, positions).unsqueeze(1).sub(seen);
    at::Tensor hidden = distance.lt(0).to(at::kFloat);
    if (window > 0) {
        hidden.add_(distance.ge(window).to(at::kFloat));
    }
    return hidden.mul_(-1e30F);
}

void multiplyInto(at::Tensor output, const at::Tensor& left, const at::Tensor& right) {
    at::mul_out(output, left, right);
}

/// [key heads, positions, width]
at::Tensor joinByHead(const at::Tensor& past, const at::Tensor& own) {
    return at::cat({past.transpose(0, 1), own.transpose(0, 1)}, 1);
}

void describeFocus(const AttentionFocus& focus, const at::Tensor& weights, Span rows) {
    const at::Tensor inside = weights.slice(2, focus.positions.start, focus.positions.end);
    const at::Tensor awake = weights.slice(2, 0, 1).neg().add_(1 + AttentionFocus::restingFloor);
    const at::Tensor marked =
        at::bmm(inside.transpose(0, 1), focus.marks.slice(1, rows.start, rows.end).permute({1, 2, 0})).transpose(0, 1);
    focus.result.slice(2, rows.start, rows.end)
        .copy_(at::cat({inside.sum(2, true).div_(awake), inside.amax(2, true), marked}, 2).transpose(1, 2));
}

} // namespace

std::unique_ptr<Linear> Kernels::prepare(const LinearWeights& weights) {
    return std::make_unique<PlainLinear>(weights.load().to(type_), weights.bias);
}

void Kernels::normalize(const at::Tensor& input, const at::Tensor& gain, double eps, const at::Tensor& output) {
    const at::Tensor wide = input.to(at::kFloat);
    multiplyInto(output, wide.mul(wide.mul(wide).mean(-1, true).add_(eps).rsqrt_()).to(type_), gain);
}

void Kernels::rotate(const at::Tensor& heads, const at::Tensor& cosines, const at::Tensor& sines) {
    const auto halves = heads.chunk(2, -1);
    const at::Tensor cos = cosines.unsqueeze(1);
    const at::Tensor sin = sines.unsqueeze(1);
    heads.copy_(
        at::cat({halves[0].mul(cos).addcmul_(halves[1], sin, -1), halves[1].mul(cos).addcmul_(halves[0], sin)}, -1));
}

void Kernels::gate(const at::Tensor& input, const at::Tensor& output) {
    const auto halves = input.chunk(2, -1);
    multiplyInto(output, at::silu(halves[0]), halves[1]);
}

void Kernels::attend(const AttentionTask& task) {
    const auto count = static_cast<int>(task.queries.size(0));
    const auto past = static_cast<int>(task.pastKeys.size(0));
    const std::int64_t heads = task.queries.size(1);
    const std::int64_t keyHeads = task.keys.size(1);
    const std::int64_t width = task.queries.size(2);
    // Scores are float32: Qwen2's are large enough for bfloat16 to round their differences away.
    const at::Tensor keys = joinByHead(task.pastKeys, task.keys).to(at::kFloat);
    const at::Tensor values = joinByHead(task.pastValues, task.values);

    // A GPU pays for each operator it starts, a CPU for each byte that leaves its cache.
    const std::int64_t tileValues = task.queries.is_cuda() ? 1 << 25 : 1 << 20;
    const auto tileRows = static_cast<int>(std::max<std::int64_t>(16, tileValues / (heads * (past + count))));
    for (int start = 0; start < count; start += tileRows) {
        const Span rows{start, std::min(count, start + tileRows)};
        const int seen = past + rows.end;
        const at::Tensor queries =
            rowsOf(task.queries, rows).transpose(0, 1).reshape({keyHeads, -1, width}).to(at::kFloat);
        const at::Tensor scores = at::bmm(queries, keys.slice(1, 0, seen).transpose(1, 2)).view({heads, -1, seen});
        const at::Tensor weights = causalMask({past + rows.start, seen}, task.window, scores.options())
                                       .add(scores, 1 / std::sqrt(static_cast<double>(width)))
                                       .softmax(-1);
        const at::Tensor mixed = at::bmm(weights.to(type_).view({keyHeads, -1, seen}), values.slice(1, 0, seen));
        rowsOf(task.output, rows).copy_(mixed.view({heads, -1, width}).transpose(0, 1));
        if (!task.focus.positions.empty()) {
            describeFocus(task.focus, weights, rows);
        }
        if (task.observe) {
            std::vector<at::Tensor> kept;
            kept.reserve(task.keptHeads.size());
            for (const int head : task.keptHeads) {
                kept.push_back(weights[head]);
            }
            task.observe({rows, kept.empty() ? at::Tensor() : at::stack(kept), weights.mean(0)});
        }
    }
}

} // namespace revprobe
