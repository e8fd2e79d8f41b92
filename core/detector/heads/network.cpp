#include "core/detector/heads/network.h"

#include <dnnl.h>
#include <omp.h>

#include <algorithm>

namespace revprobe {

void multiply(const float* left, bool leftTransposed, const float* right, float* result, ProductShape shape,
              float keep) {
    const auto rows = static_cast<dnnl_dim_t>(shape.rows);
    const auto columns = static_cast<dnnl_dim_t>(shape.columns);
    const auto depth = static_cast<dnnl_dim_t>(shape.depth);
    const int threads = omp_get_max_threads();
    omp_set_num_threads(1);
    dnnl_sgemm(leftTransposed ? 'T' : 'N', 'N', rows, columns, depth, 1, left, leftTransposed ? rows : depth, right,
               columns, keep, result, columns);
    omp_set_num_threads(threads);
}

void Network::accumulate(std::span<const float> values, std::size_t firstInput, std::span<float> sums) const {
    const std::size_t rows = sums.size() / hidden;
    multiply(values.data(), false, &first[firstInput * hidden], sums.data(), {rows, hidden, values.size() / rows}, 1);
}

std::vector<float> Network::finish(std::span<const float> sums) const {
    std::vector<float> result;
    for (std::size_t row = 0; row < sums.size() / hidden; ++row) {
        for (std::size_t output = 0; output < outputs; ++output) {
            float total = second[hidden * outputs + output];
            for (std::size_t unit = 0; unit < hidden; ++unit) {
                total += std::max(0.0F, sums[row * hidden + unit] + biases[unit]) * second[unit * outputs + output];
            }
            result.push_back(total);
        }
    }
    return result;
}

} // namespace revprobe
