#pragma once

#include "core/nn/placement.h"

#include <memory>

namespace revprobe {

/// This machine's best matrix-product rate: in float32 on a CPU, whatever the model's precision; on a GPU, in the
/// model's. A processor's speed drifts with heat and with its neighbours, so the rate is sampled all through a run.
class ProductRate {
public:
    /// Finds the fastest of the engine's and libtorch's products over several shapes.
    explicit ProductRate(const Placement& placement);
    ~ProductRate();

    void sample();
    /// Floating-point operations a second, over all samples.
    double best() const;

private:
    struct Product;
    std::unique_ptr<Product> fastest_;
};

} // namespace revprobe
