#pragma once

#include "core/detector/heads/network.h"
#include "core/evidence/head_recipes.h"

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

/// Fits a network by AdamW with dropout, an epoch at a time. The same seed gives the same network.
class NetworkFit {
public:
    /// `rows` are the samples to learn from. The samples and the recipe must outlive it.
    NetworkFit(const Samples& samples, std::vector<int> rows, const HeadRecipe& recipe, std::size_t outputs,
               unsigned seed);

    void runEpoch();
    const Network& network() const { return network_; }

private:
    struct Adam {
        std::vector<float> gradients, means, squares;

        explicit Adam(std::size_t size) : gradients(size), means(size), squares(size) {}
        void update(std::vector<float>& values, int step, float rate, float decay);
    };

    float uniform();
    void step(std::span<const int> batch);
    /// Turns the hidden units' sums of one sample into the loss's gradient by them, and adds to the other gradients.
    void propagate(std::span<float> sums, int sample, float share);

    const Samples& samples_;
    std::vector<int> rows_;
    const HeadRecipe& recipe_;
    std::mt19937 random_;
    Network network_;
    Adam first_, second_, biases_;
    std::size_t batchRows_;
    int steps_ = 0;
    std::vector<float> inputs_;
};

} // namespace revprobe
