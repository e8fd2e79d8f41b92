#include "core/detector/heads/network_fit.h"

#include <ATen/Parallel.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/full_like.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros_like.h>
#include <c10/core/GradMode.h>
#include <omp.h>

#include <algorithm>
#include <cmath>

namespace revprobe {
namespace {

constexpr float dropout = 0.25F;
/// Of the few weights after the first layer, which need no decay.
constexpr double smallWeightsRate = 3e-3;
constexpr double warmUpSteps = 20;
/// Whatever the number of samples, so that one rate and decay suit a small project and the whole corpus.
constexpr std::size_t stepsAnEpoch = 40;
/// So many samples are floats at a time, which bounds the memory. With fewer, autograd's overhead shows.
constexpr std::size_t pieceRows = 256;
/// Gradients start here and not at 0, which keeps a dead unit's values from turning denormal, which is slow.
constexpr double tinyGradient = 1e-15;

/// While it lives, libtorch stays on the calling thread, so that its sums round the same however many there are.
/// Unlike at::set_num_threads, it leaves other threads alone.
class OneThread {
public:
    OneThread() { omp_set_num_threads(1); }
    ~OneThread() { omp_set_num_threads(threads_); }
    OneThread(const OneThread&) = delete;
    OneThread& operator=(const OneThread&) = delete;

private:
    /// Asked of libtorch, because its first call on a thread sets the number.
    int threads_ = at::get_num_threads();
};

/// A matrix that shares the values' memory.
at::Tensor matrixOver(std::vector<float>& values, std::size_t columns) {
    const auto width = static_cast<std::int64_t>(columns);
    return at::from_blob(values.data(), {std::ssize(values) / width, width}, at::kFloat);
}

/// Some of a network's weights, which are changed in place, with AdamW's running means for them.
struct Parameter {
    at::Tensor values, means, squares;

    Parameter(std::vector<float>& weights, std::size_t columns)
        : values(matrixOver(weights, columns).requires_grad_()), means(at::zeros_like(values)),
          squares(at::zeros_like(values)) {
        values.mutable_grad() = at::full_like(means, tinyGradient);
    }

    /// This operator is AdamW without torch::optim, whose headers take twice as long to compile.
    void update(int step, double rate, double decay) const {
        const c10::NoGradGuard noGradients;
        at::_fused_adamw_(values, values.grad(), means, squares, /*max_exp_avg_sqs=*/{},
                          at::tensor(static_cast<float>(step)), rate, /*beta1=*/0.9, /*beta2=*/0.999, decay,
                          /*eps=*/1e-8, /*amsgrad=*/false, /*maximize=*/false);
        values.grad().fill_(tinyGradient);
    }
};

/// For log-odds [rows, outputs], each row's loss.
at::Tensor lossesOf(const at::Tensor& logOdds, const at::Tensor& targets) {
    if (logOdds.size(1) == 1) {
        return at::binary_cross_entropy_with_logits(logOdds.squeeze(1), targets.to(at::kFloat), {}, {},
                                                    at::Reduction::None);
    }
    return at::cross_entropy_loss(logOdds, targets.to(at::kLong), {}, at::Reduction::None);
}

template <typename T>
at::Tensor pick(const std::vector<T>& values, std::span<const int> rows) {
    std::vector<T> picked;
    picked.reserve(rows.size());
    for (const int row : rows) {
        picked.push_back(values[row]);
    }
    return at::tensor(picked);
}

} // namespace

struct NetworkFit::Parameters {
    Parameter first, second, biases;

    explicit Parameters(Network& network)
        : first(network.first, network.hidden), second(network.second, network.outputs),
          biases(network.biases, network.hidden) {}
};

NetworkFit::NetworkFit(const Samples& samples, std::vector<int> rows, const HeadRecipe& recipe, std::size_t outputs,
                       unsigned seed)
    : samples_(samples), rows_(std::move(rows)), recipe_(recipe), random_(seed),
      network_{samples.width, static_cast<std::size_t>(recipe.hidden), outputs},
      batchRows_(std::clamp<std::size_t>(rows_.size() / stepsAnEpoch, 1, 1024)) {
    network_.first = randomWeights(network_.inputs * network_.hidden, 0.3 / std::sqrt(network_.inputs));
    network_.second = randomWeights(network_.hidden * outputs, 1 / std::sqrt(network_.hidden));
    network_.second.resize((network_.hidden + 1) * outputs, outputs == 1 ? -2 : 0);
    network_.biases.resize(network_.hidden);
    parameters_ = std::make_unique<Parameters>(network_);
}

NetworkFit::NetworkFit(NetworkFit&&) noexcept = default;
NetworkFit::~NetworkFit() = default;

float NetworkFit::uniform() {
    // The standard's distributions differ between libraries; its generators do not.
    return static_cast<float>(random_() >> 8U) * 0x1p-24F;
}

std::vector<float> NetworkFit::randomWeights(std::size_t count, double deviation) {
    std::vector<float> values(count);
    for (float& value : values) {
        value = (uniform() - 0.5F) * static_cast<float>(std::sqrt(12.0) * deviation);
    }
    return values;
}

void NetworkFit::runEpoch() {
    const OneThread oneThread;
    for (std::size_t last = rows_.size(); last > 1; --last) {
        std::swap(rows_[last - 1], rows_[random_() % last]);
    }
    for (std::size_t start = 0; start + batchRows_ <= rows_.size(); start += batchRows_) {
        step(std::span(rows_).subspan(start, batchRows_));
    }
}

void NetworkFit::step(std::span<const int> batch) {
    for (std::size_t start = 0; start < batch.size(); start += pieceRows) {
        addGradients(batch.subspan(start, std::min(pieceRows, batch.size() - start)),
                     1 / static_cast<double>(batch.size()));
    }
    const std::size_t allSteps = recipe_.epochs * (rows_.size() / batchRows_);
    const double pace = std::min(1.0, (steps_ + 1) / warmUpSteps) * (1 - steps_ / static_cast<double>(allSteps));
    ++steps_;
    parameters_->first.update(steps_, pace * recipe_.rate, recipe_.decay);
    parameters_->second.update(steps_, pace * smallWeightsRate, 0);
    parameters_->biases.update(steps_, pace * smallWeightsRate, 0);
}

void NetworkFit::expand(std::span<const int> rows) {
    const std::size_t width = samples_.width;
    const float* steps = samples_.steps.data();
    inputs_.resize(rows.size() * width);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::int8_t* stored = &samples_.values[rows[row] * width];
        float* values = &inputs_[row * width];
#pragma omp simd
        for (std::size_t column = 0; column < width; ++column) {
            values[column] = static_cast<float>(stored[column]) * steps[column];
        }
    }
}

void NetworkFit::addGradients(std::span<const int> rows, double share) {
    // No product here is libtorch's: its BLAS picks its own number of threads, and so its rounding. The first layer's
    // two are `multiply`, and autograd starts from that layer's sums.
    expand(rows);
    std::vector<float> sumValues(rows.size() * network_.hidden);
    network_.accumulate(inputs_, 0, sumValues);
    const at::Tensor sums = matrixOver(sumValues, network_.hidden).requires_grad_();

    std::vector<float> keptUnits(sumValues.size());
    for (float& factor : keptUnits) {
        factor = static_cast<float>(uniform() >= dropout) / (1 - dropout);
    }
    const at::Tensor units = sums.add(parameters_->biases.values).relu().mul(matrixOver(keptUnits, network_.hidden));
    const at::Tensor& second = parameters_->second.values;
    const at::Tensor logOdds = units.unsqueeze(2).mul(second.slice(0, 0, -1)).sum(1).add(second.select(0, -1));
    const at::Tensor losses = lossesOf(logOdds, pick(samples_.targets, rows));
    losses.mul(pick(samples_.weights, rows)).sum().mul(share).backward();

    multiply(inputs_.data(), true, sums.grad().contiguous().const_data_ptr<float>(),
             parameters_->first.values.grad().data_ptr<float>(), {network_.inputs, network_.hidden, rows.size()}, 1);
}

} // namespace revprobe
