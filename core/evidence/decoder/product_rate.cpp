#include "core/evidence/decoder/product_rate.h"

#include "core/evidence/decoder/benchmark.h"
#include "core/nn/decoder/guard.h"
#include "core/nn/kernels/kernels.h"
#include "core/nn/weights/weight_source.h"

#include <ATen/ops/empty.h>

namespace revprobe {

struct ProductRate::Product {
    std::unique_ptr<Kernels> kernels;
    std::unique_ptr<Linear> linear;
    at::Tensor input, output;
    double operations = 0;
    double seconds = 0;

    Product(const Placement& placement, std::int64_t rows, std::int64_t inputs, std::int64_t outputs)
        : kernels(makeKernels(placement, {})) {
        const at::Device device = placement.blocks.front().device;
        const auto source = randomWeights();
        linear = kernels->prepare(
            {"matrix", outputs, inputs, [&] { return source->load("matrix", {outputs, inputs}, device); }});
        input = source->load("input", {rows, inputs}, device).to(kernels->type());
        output = at::empty({rows, outputs}, input.options());
    }

    void run(int repeats) {
        for (int i = 0; i < repeats; ++i) {
            linear->apply(input, output);
        }
        output[0][0].item(); // Waits for the device.
    }

    void sample() {
        constexpr int repeats = 4;
        run(1); // Fills the caches.
        seconds += secondsTaken([&] { run(repeats); });
        operations += 2.0 * repeats * static_cast<double>(input.numel() * output.size(1));
    }

    double rate() const { return operations / seconds; }
};

ProductRate::ProductRate(const Placement& placement) {
    Placement measured = placement;
    if (placement.onCpu()) {
        measured.precision = Precision::Float32;
    }
    const std::int64_t scale = placement.onCpu() ? 1 : 4;
    runGuarded([&] {
        for (const bool portable : {false, true}) {
            measured.portableKernels = portable;
            for (const auto [inputs, outputs] : {std::array{576, 3072}, {1024, 1024}, {2048, 2048}}) {
                auto product = std::make_unique<Product>(measured, 1024 * scale, inputs * scale, outputs * scale);
                product->sample();
                if (!fastest_ || product->rate() > fastest_->rate()) {
                    fastest_ = std::move(product);
                }
            }
        }
    });
    // It won partly by luck, so that sample does not count.
    fastest_->operations = fastest_->seconds = 0;
}

ProductRate::~ProductRate() = default;

void ProductRate::sample() {
    runGuarded([this] { fastest_->sample(); });
}

double ProductRate::best() const {
    return fastest_->rate();
}

} // namespace revprobe
