#pragma once

#include "core/evidence/decoder/layout.h"

namespace revprobe {

/// Everything that the probe computes on the devices. Nothing here reads a value on the host.
struct DevicePass {
    /// [tokens, values] on the home device: a Prediction if both passes ran, then the named columns.
    at::Tensor values;
    /// The block and the name of each of those columns.
    std::vector<std::pair<const char*, std::string>> names;
    /// [tokens, values] each, in float16.
    std::map<std::string, at::Tensor> hiddenStates;
};

/// Log-probabilities after BOS alone.
at::Tensor runPrior(Decoder& decoder, const Job& job);

/// `prior` is needed for both passes only. `recorder`, if there is one, watches the pass beside the observers of the
/// features.
DevicePass runPasses(Decoder& decoder, const Layout& layout, const at::Tensor& prior, const Job& job,
                     std::unique_ptr<Observer> recorder = nullptr);

} // namespace revprobe
