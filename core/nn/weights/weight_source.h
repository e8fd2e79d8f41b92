#pragma once

#include <ATen/core/Tensor.h>

#include <filesystem>
#include <memory>

namespace revprobe {

/// A model's tensors by their transformers names. Nothing is kept: each call reads again.
class WeightSource {
public:
    virtual ~WeightSource() = default;

    /// In its stored type. Throws an Error if it is missing or has another shape.
    virtual at::Tensor load(const std::string& name, at::IntArrayRef shape, at::Device device) const = 0;
};

/// Safetensors or `pytorch_model*.bin`, whole or in shards.
std::unique_ptr<WeightSource> openCheckpoint(const std::filesystem::path& folder);

std::unique_ptr<WeightSource> randomWeights();

} // namespace revprobe
