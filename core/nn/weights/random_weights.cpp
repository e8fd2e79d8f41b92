#include "core/nn/weights/weight_source.h"

#include <ATen/ops/from_blob.h>

#include <cmath>
#include <random>

namespace revprobe {
namespace {

/// Drawing billions of numbers would take minutes, so a tensor repeats a pool of prime length.
constexpr std::int64_t poolSize = 65'537;

class RandomWeights final : public WeightSource {
public:
    at::Tensor load(const std::string& name, at::IntArrayRef shape, at::Device device) const override {
        const std::int64_t count = c10::multiply_integers(shape);
        const bool isGain = name.ends_with("norm.weight");
        const float spread = shape.size() == 1 ? 0.2F : std::sqrt(3.0F / static_cast<float>(shape.back()));

        std::seed_seq seed(name.begin(), name.end());
        std::mt19937 random(seed);
        std::vector<float> pool(std::min(count, poolSize));
        for (float& value : pool) {
            value = (isGain ? 1.0F : 0.0F) + spread * (static_cast<float>(random() >> 8U) / 0x1p23F - 1);
        }
        const at::Tensor values = at::from_blob(pool.data(), {std::ssize(pool)}).to(at::kBFloat16).to(device);
        return values.repeat({(count + poolSize - 1) / poolSize}).slice(0, 0, count).view(shape);
    }
};

} // namespace

std::unique_ptr<WeightSource> randomWeights() {
    return std::make_unique<RandomWeights>();
}

} // namespace revprobe
