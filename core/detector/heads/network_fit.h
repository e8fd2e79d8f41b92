#pragma once

#include "core/detector/heads/network.h"
#include "core/evidence/head_recipes.h"

#include <memory>
#include <random>

namespace revprobe {

/// Training rows, a byte a value: they are standardised and clipped, so that loses next to nothing.
struct Samples {
    std::size_t width = 0;
    std::vector<std::int8_t> values;
    std::vector<float> steps; ///< What one unit of each column is worth.
    std::vector<int> targets; ///< 0 or 1 for a network with one output; else the number of the right one.
    std::vector<float> weights;
};

/// Fits a network by AdamW with dropout, an epoch at a time and on the calling thread alone. The same seed gives the
/// same network, whatever else runs at the time.
class NetworkFit {
public:
    /// `rows` are the samples to learn from. The samples and the recipe must outlive it.
    NetworkFit(const Samples& samples, std::vector<int> rows, const HeadRecipe& recipe, std::size_t outputs,
               unsigned seed);
    NetworkFit(NetworkFit&&) noexcept;
    ~NetworkFit();

    void runEpoch();
    const Network& network() const { return network_; }

private:
    struct Parameters;

    float uniform();
    std::vector<float> randomWeights(std::size_t count, double deviation);
    void step(std::span<const int> batch);
    /// Puts the samples into `inputs_` as floats.
    void expand(std::span<const int> rows);
    /// Adds to the gradients those of the samples' weighted losses, times `share`.
    void addGradients(std::span<const int> rows, double share);

    const Samples& samples_;
    std::vector<int> rows_;
    const HeadRecipe& recipe_;
    std::mt19937 random_;
    Network network_;
    std::unique_ptr<Parameters> parameters_;
    std::size_t batchRows_;
    int steps_ = 0;
    std::vector<float> inputs_;
};

} // namespace revprobe
