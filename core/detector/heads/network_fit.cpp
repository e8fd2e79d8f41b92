#include "core/detector/heads/network_fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

constexpr float dropout = 0.25F;
/// Of the few weights after the first layer, which need no decay.
constexpr float smallWeightsRate = 3e-3F;
constexpr float warmUpSteps = 20;
/// Whatever the number of samples, so that one rate and decay suit a small project and the whole corpus.
constexpr std::size_t stepsAnEpoch = 40;

/// In place, from log-odds to probabilities.
void toProbabilities(std::vector<float>& outputs) {
    // One output stands against a second that is always 0.
    const float largest = std::max(std::ranges::max(outputs), 0.0F);
    float total = outputs.size() == 1 ? std::exp(-largest) : 1e-30F;
    for (float& value : outputs) {
        total += value = std::exp(value - largest);
    }
    for (float& value : outputs) {
        value /= total;
    }
}

} // namespace

void NetworkFit::Adam::update(std::vector<float>& values, int step, float rate, float decay) {
    const auto meanScale = static_cast<float>(1 / (1 - std::pow(0.9, step)));
    const auto squareScale = static_cast<float>(1 / (1 - std::pow(0.999, step)));
#pragma omp simd
    for (std::size_t i = 0; i < values.size(); ++i) {
        // The small terms keep a dead unit's values from turning denormal, which is slow.
        means[i] = 0.9F * means[i] + 0.1F * gradients[i] + 1e-20F;
        squares[i] = 0.999F * squares[i] + 0.001F * gradients[i] * gradients[i] + 1e-30F;
        values[i] -= rate * (decay * values[i] + means[i] * meanScale / (std::sqrt(squares[i] * squareScale) + 1e-8F));
        gradients[i] = 0;
    }
}

NetworkFit::NetworkFit(const Samples& samples, std::vector<int> rows, const HeadRecipe& recipe, std::size_t outputs,
                       unsigned seed)
    : samples_(samples), rows_(std::move(rows)), recipe_(recipe), random_(seed),
      network_{samples.width, static_cast<std::size_t>(recipe.hidden), outputs},
      first_(samples.width * network_.hidden), second_((network_.hidden + 1) * outputs), biases_(network_.hidden),
      batchRows_(std::clamp<std::size_t>(rows_.size() / stepsAnEpoch, 1, 1024)) {
    const auto drawn = [&](std::size_t count, double deviation) {
        std::vector<float> values(count);
        std::ranges::generate(values,
                              [&] { return (uniform() - 0.5F) * static_cast<float>(std::sqrt(12.0) * deviation); });
        return values;
    };
    network_.first = drawn(first_.means.size(), 0.3 / std::sqrt(network_.inputs));
    network_.second = drawn(network_.hidden * outputs, 1 / std::sqrt(network_.hidden));
    network_.second.resize(second_.means.size(), outputs == 1 ? -2 : 0);
    network_.biases.resize(network_.hidden);
}

float NetworkFit::uniform() {
    // The standard's distributions differ between libraries; its generators do not.
    return static_cast<float>(random_() >> 8U) * 0x1p-24F;
}

void NetworkFit::runEpoch() {
    for (std::size_t last = rows_.size(); last > 1; --last) {
        std::swap(rows_[last - 1], rows_[random_() % last]);
    }
    for (std::size_t start = 0; start + batchRows_ <= rows_.size(); start += batchRows_) {
        step(std::span(rows_).subspan(start, batchRows_));
    }
}

void NetworkFit::step(std::span<const int> batch) {
    // In pieces that stay in the cache between the two products.
    constexpr std::size_t pieceRows = 64;
    const std::size_t width = samples_.width;
    const std::size_t hidden = network_.hidden;
    for (std::size_t start = 0; start < batch.size(); start += pieceRows) {
        const auto piece = batch.subspan(start, std::min(pieceRows, batch.size() - start));
        inputs_.resize(piece.size() * width);
        for (std::size_t row = 0; row < piece.size(); ++row) {
            const std::int8_t* stored = &samples_.values[piece[row] * width];
            float* values = &inputs_[row * width];
            const float* steps = samples_.steps.data();
#pragma omp simd
            for (std::size_t column = 0; column < width; ++column) {
                values[column] = static_cast<float>(stored[column]) * steps[column];
            }
        }
        std::vector<float> sums(piece.size() * hidden);
        network_.accumulate(inputs_, 0, sums);
        for (std::size_t row = 0; row < piece.size(); ++row) {
            propagate(std::span(sums).subspan(row * hidden, hidden), piece[row], 1 / static_cast<float>(batch.size()));
        }
        multiply(inputs_.data(), true, sums.data(), first_.gradients.data(), {width, hidden, piece.size()}, 1);
    }
    const std::size_t allSteps = recipe_.epochs * (rows_.size() / batchRows_);
    const float pace = std::min(1.0F, static_cast<float>(steps_ + 1) / warmUpSteps) *
                       (1 - static_cast<float>(steps_) / static_cast<float>(allSteps));
    ++steps_;
    first_.update(network_.first, steps_, pace * static_cast<float>(recipe_.rate), static_cast<float>(recipe_.decay));
    second_.update(network_.second, steps_, pace * smallWeightsRate, 0);
    biases_.update(network_.biases, steps_, pace * smallWeightsRate, 0);
}

void NetworkFit::propagate(std::span<float> sums, int sample, float share) {
    const std::size_t outputs = network_.outputs;
    const std::size_t last = network_.hidden * outputs;
    std::vector<float> errors(network_.second.begin() + static_cast<std::ptrdiff_t>(last), network_.second.end());
    for (std::size_t unit = 0; unit < sums.size(); ++unit) {
        sums[unit] = uniform() < dropout ? 0 : std::max(0.0F, sums[unit] + network_.biases[unit]) / (1 - dropout);
        for (std::size_t output = 0; output < outputs; ++output) {
            errors[output] += sums[unit] * network_.second[unit * outputs + output];
        }
    }
    toProbabilities(errors);
    const int target = samples_.targets[sample];
    errors[outputs == 1 ? 0 : target] -= outputs == 1 ? static_cast<float>(target) : 1;
    for (std::size_t output = 0; output < outputs; ++output) {
        second_.gradients[last + output] += errors[output] *= share * samples_.weights[sample];
    }
    for (std::size_t unit = 0; unit < sums.size(); ++unit) {
        float gradient = 0;
        for (std::size_t output = 0; output < outputs; ++output) {
            second_.gradients[unit * outputs + output] += sums[unit] * errors[output];
            gradient += network_.second[unit * outputs + output] * errors[output];
        }
        sums[unit] = sums[unit] > 0 ? gradient / (1 - dropout) : 0;
        biases_.gradients[unit] += sums[unit];
    }
}

} // namespace revprobe
