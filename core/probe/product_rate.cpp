#include "core/model/decoder/guard.h"
#include "core/model/kernels/kernels.h"
#include "core/model/weights/weight_source.h"
#include "core/probe/benchmark.h"

#include <ATen/ops/empty.h>

namespace revprobe {
namespace {

double rateOf(Kernels& kernels, at::Device device, std::int64_t rows, std::int64_t inputs, std::int64_t outputs) {
    const auto source = randomWeights();
    const at::Tensor input = source->load("input", {rows, inputs}, device).to(kernels.type());
    const at::Tensor output = at::empty({rows, outputs}, input.options());
    const auto linear =
        kernels.prepare({"matrix", outputs, inputs, [&] { return source->load("matrix", {outputs, inputs}, device); }});
    constexpr int repeats = 5;
    double best = 0;
    for (int attempt = 0; attempt < 4; ++attempt) {
        const double seconds = secondsTaken([&] {
            for (int i = 0; i < repeats; ++i) {
                linear->apply(input, output);
            }
            output[0][0].item(); // Waits for the device.
        });
        best = std::max(best, 2.0 * repeats * static_cast<double>(rows * inputs * outputs) / seconds);
    }
    return best;
}

} // namespace

double bestProductRate(const Placement& placement) {
    Placement measured = placement;
    if (placement.onCpu()) {
        measured.precision = Precision::Float32;
    }
    const at::Device device = placement.blocks.front().device;
    const std::int64_t scale = placement.onCpu() ? 1 : 8;
    double best = 0;
    runGuarded([&] {
        for (const bool portable : {false, true}) {
            measured.portableKernels = portable;
            const auto kernels = makeKernels(measured, {});
            for (const auto [inputs, outputs] : {std::array{576, 3072}, {1024, 1024}, {2048, 2048}}) {
                best = std::max(best, rateOf(*kernels, device, 1024 * scale, inputs * scale, outputs * scale));
            }
        }
    });
    return best;
}

} // namespace revprobe
