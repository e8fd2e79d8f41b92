#include "core/evidence/encoder/encoder_pass.h"

#include "core/evidence/decoder/observers/observers.h"
#include "core/nn/decoder/guard.h"
#include "core/nn/encoder/encoder.h"

#include <cmath>

namespace revprobe {
namespace {

/// For each token of the hypothesis, its largest cosine with one of the premise, less what all their states share.
at::Tensor bestMatches(const at::Tensor& states, const EncoderInput& input) {
    const at::Tensor directions = unitRows(states.to(at::kFloat));
    const at::Tensor centred = unitRows(directions.sub(directions.mean(0, true)));
    // The separator comes with the premise, which may be empty.
    const at::Tensor premise = rowsOf(centred, {input.premise.start, input.premise.end + 1});
    return rowsOf(centred, input.hypothesis).mm(premise.t()).amax(1);
}

template <typename Value>
std::vector<Value> onHost(const at::Tensor& tensor) {
    const at::Tensor copy = tensor.cpu().contiguous();
    const auto* first = static_cast<const Value*>(copy.const_data_ptr());
    return {first, first + copy.numel()};
}

} // namespace

EncoderPass::EncoderPass(const std::filesystem::path& folder, const Placement& placement, const std::string& identity,
                         const Job& job)
    // On a CPU, a larger batch only leaves the cache.
    : batchRows_(placement.onCpu() ? 768 : 8192) {
    runGuarded([&] {
        encoder_ = std::make_shared<Encoder>(readEncoderConfig(folder / "config.json"), encoder_plan::longestSequence,
                                             placement, *openCheckpoint(folder),
                                             makeKernels(placement, int8CacheFolder(identity)), job);
    });
}

int EncoderPass::width() const {
    return encoder_->config().width;
}

std::vector<EncoderReading> EncoderPass::read(std::span<const EncoderInput> inputs, const Job& job) const {
    std::vector<EncoderReading> readings(inputs.size());
    for (std::size_t first = 0, end = 0; first < inputs.size(); first = end) {
        for (std::size_t rows = 0; end < inputs.size() && rows < batchRows_; ++end) {
            rows += inputs[end].ids.size();
        }
        runGuarded([&] {
            readBatch(inputs.subspan(first, end - first), std::span(readings).subspan(first, end - first), job);
        });
    }
    return readings;
}

void EncoderPass::readBatch(std::span<const EncoderInput> inputs, std::span<EncoderReading> readings,
                            const Job& job) const {
    std::vector<int> tokens;
    std::vector<Span> sequences;
    for (const EncoderInput& input : inputs) {
        const auto start = static_cast<int>(tokens.size());
        tokens.insert(tokens.end(), input.ids.begin(), input.ids.end());
        sequences.push_back({start, static_cast<int>(tokens.size())});
    }
    const auto observe = [&](int index, const at::Tensor& states) {
        const auto isNow = [&](int twelfths) { return twelfths * encoder_->config().blocks / 12 == index; };
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            const at::Tensor own = rowsOf(states, sequences[i]);
            for (std::size_t slot = 0; slot < encoder_plan::matchedStates.size(); ++slot) {
                if (isNow(encoder_plan::matchedStates[slot])) {
                    readings[i].matches[slot] = onHost<float>(bestMatches(own, inputs[i]));
                }
            }
            for (std::size_t slot = 0; slot < encoder_plan::keptStates.size(); ++slot) {
                if (isNow(encoder_plan::keptStates[slot])) {
                    readings[i].states[slot] = {static_cast<std::size_t>(width()),
                                                onHost<Half>(rowsOf(own, inputs[i].hypothesis).to(at::kHalf))};
                }
            }
        }
    };
    const std::vector<float> verdicts = onHost<float>(encoder_->run(tokens, sequences, observe, job).log_softmax(1));
    if (!std::ranges::all_of(verdicts, [](float value) { return std::isfinite(value); })) {
        throw Error("The model gave numbers that are not finite. Its weights may be damaged.");
    }
    for (std::size_t i = 0; i < readings.size(); ++i) {
        std::ranges::copy_n(&verdicts[i * encoder_plan::verdicts.size()], encoder_plan::verdicts.size(),
                            readings[i].verdicts.begin());
    }
}

} // namespace revprobe
