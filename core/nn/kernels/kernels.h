#pragma once

#include "core/nn/placement.h"
#include "core/text/span.h"

#include <ATen/core/Tensor.h>

#include <functional>
#include <memory>
#include <span>

namespace revprobe {

/// A weight matrix in whatever form its kernel likes.
class Linear {
public:
    enum class Output { Replace, Add };

    virtual ~Linear() = default;
    /// Both are contiguous, one row a token.
    virtual void apply(const at::Tensor& input, const at::Tensor& output, Output mode = Output::Replace) = 0;
};

struct LinearWeights {
    std::string name;
    std::int64_t outputs = 0;
    std::int64_t inputs = 0;
    /// Not called when a converted form is cached.
    std::function<at::Tensor()> load;
    at::Tensor bias; ///< May be undefined.
};

/// The attention of some consecutive query rows, in float32, over the positions up to the last of them.
struct AttentionTile {
    Span rows;        ///< Within the task's queries. A task of one size is always cut into the same tiles.
    at::Tensor heads; ///< [kept heads, rows, positions]; the receiver may keep it.
    at::Tensor mean;  ///< [rows, positions], over all heads; valid during the call only.
};

/// Asks how each head's attention falls on a stretch of the past positions.
struct AttentionFocus {
    /// Added to the attention that is not on position 0, so that a head that only rests there gives no noise.
    static constexpr float restingFloor = 1e-3F;

    Span positions;   ///< If empty, nothing is asked.
    at::Tensor marks; ///< [marks, rows, positions]
    /// [heads, 2 + marks, rows], zeros to be filled: the stretch's share of the attention that is not on position 0,
    /// its largest weight, and its weights' product with each mark.
    at::Tensor result;
};

/// Causal attention of one sequence, which may go on from another's keys and values.
struct AttentionTask {
    at::Tensor queries;      ///< [rows, heads, width]
    at::Tensor keys, values; ///< [rows, key heads, width]
    at::Tensor pastKeys, pastValues;
    at::Tensor output; ///< Like the queries.
    int window = 0;    ///< 0: a row sees every earlier position.
    std::vector<int> keptHeads;
    /// If empty, no attention weight leaves the kernel.
    std::function<void(const AttentionTile&)> observe;
    AttentionFocus focus;
};

/// DeBERTa's attention within each of some packed sequences. Every row sees every other, and a score is the sum of
/// three products: the query with the key, the query with their distance, and the key with their distance.
struct RelativeAttentionTask {
    at::Tensor queries, keys, values, output; ///< [rows, heads, width]
    std::span<const Span> sequences;
    /// [heads, width, distances] in float32, with distance 0 in the middle. The first goes by the key's position less
    /// the query's, and the second the other way round.
    at::Tensor distanceKeys, distanceQueries;
};

/// The arithmetic of the models and of the probe's reductions. This class does it with libtorch's operators, on any
/// device, never waiting for the device; a CPU overrides them with fused ones. Reductions give float32.
class Kernels {
public:
    explicit Kernels(at::ScalarType type) : type_(type) {}
    virtual ~Kernels() = default;

    /// Of activations.
    at::ScalarType type() const { return type_; }

    virtual std::unique_ptr<Linear> prepare(const LinearWeights& weights);

    /// RMSNorm over the last of two or three axes. `output` may be `input`.
    virtual void normalize(const at::Tensor& input, const at::Tensor& gain, double eps, const at::Tensor& output);
    /// Rotary positions, in place: heads [rows, heads, width] by angles [rows, width / 2].
    virtual void rotate(const at::Tensor& heads, const at::Tensor& cosines, const at::Tensor& sines);
    /// SiLU of each row's first half times its second half.
    virtual void gate(const at::Tensor& input, const at::Tensor& output);
    virtual void attend(const AttentionTask& task);
    virtual void attendRelatively(const RelativeAttentionTask& task);

    /// sum += left × right, on float32 matrices whose rows are contiguous.
    virtual void addProduct(const at::Tensor& left, const at::Tensor& right, const at::Tensor& sum);
    /// A product for each of the first axis, on float32 tensors whose rows are contiguous.
    virtual at::Tensor multiplyBatches(const at::Tensor& left, const at::Tensor& right);
    /// States [rows, width] to [3, rows]: norm, mean, standard deviation.
    virtual at::Tensor describeStates(const at::Tensor& states);
    /// To [2, rows]: distance and cosine.
    virtual at::Tensor compareStates(const at::Tensor& before, const at::Tensor& after);
    /// Weights [heads, rows, positions] to [heads, 3, rows]: entropy, sum over the first `prefix` positions, maximum.
    virtual at::Tensor describeAttention(const at::Tensor& weights, int prefix);
    /// To [heads, rows]: KL(before ‖ after).
    virtual at::Tensor compareAttention(const at::Tensor& before, const at::Tensor& after);
    /// Two sets of logits [rows, vocabulary] and each row's token to [rows, distributionPairValues].
    virtual at::Tensor compareLogits(const at::Tensor& first, const at::Tensor& second, const at::Tensor& tokens);

private:
    at::ScalarType type_;
};

/// Where the int8 form of the weights with this identity is kept. Empty if that is.
std::filesystem::path int8CacheFolder(std::string identity);

/// The fastest that this build has for the placement. `int8Cache` may be empty.
std::unique_ptr<Kernels> makeKernels(const Placement& placement, const std::filesystem::path& int8Cache);

/// The rows of a span.
inline at::Tensor rowsOf(const at::Tensor& tensor, Span rows) {
    return tensor.slice(0, rows.start, rows.end);
}

} // namespace revprobe
