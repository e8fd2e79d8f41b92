#pragma once

#include "core/base/job.h"
#include "core/nn/decoder/block_weights.h"
#include "core/nn/kernels/buffer.h"

namespace revprobe {

class KeyValueCache;

/// What a pass computed of a trunk, with which a later pass need not run it. Each block's part is on its device.
struct KeptTrunk {
    struct Block {
        at::Tensor states; ///< Those that enter the block. Undefined if no observer reads them.
        at::Tensor keys, values;
        std::vector<AttentionTile> attention; ///< Only the mean over the heads.
    };

    std::vector<int> tokens;
    std::vector<Block> blocks;
    bool hasAttention = true; ///< Without it, there may be fewer blocks than the model has.
};

/// Sequences packed row after row, without padding. Several may go on from one trunk, which is then run once.
struct Batch {
    struct Sequence {
        Span rows;
        Span trunk; ///< The rows of the earlier sequence that this one goes on from; empty for a trunk.
    };

    std::vector<int> tokens;
    std::vector<Sequence> sequences;
    /// Rows before this one only serve as context: they get no final state.
    int firstOutputRow = 0;
    /// If not empty, only these of the output rows are shown and returned. They count from `firstOutputRow`.
    std::vector<int> chosenRows;
    /// If above 0, the pass is only for its observers: it ends with the attention of the last of so many blocks.
    int depth = 0;
    /// If set, there are no `sequences`: each row is the next token of one of the cache's.
    KeyValueCache* cache = nullptr;
    /// If set, it is the first sequence, which is then not run. Observers get from it what it has kept: they must not
    /// read that sequence's queries, single heads or other states.
    const KeptTrunk* keptTrunk = nullptr;

    /// Returns the new sequence's rows.
    Span append(const std::vector<int>& ids, Span trunk = {});
};

/// Sees a pass as it runs. What it does not keep is gone after the call.
class Observer {
public:
    virtual ~Observer() = default;

    /// The rows before the output rows, just before `onState`, for every state but the last.
    virtual void onContext(int /*index*/, const at::Tensor& /*states*/) {}
    /// The output rows of hidden state `index`: 0 is the embeddings, the last is after the final norm.
    virtual void onState(int /*index*/, const at::Tensor& /*states*/) {}
    virtual void beforeAttention(int /*block*/, at::Device /*device*/) {}
    /// May fill the task's `keptHeads`, `observe` and `focus`.
    virtual void onAttention(int /*block*/, int /*sequence*/, AttentionTask& /*task*/) {}
    virtual void afterAttention(int /*block*/) {}
};

using Observers = std::vector<std::unique_ptr<Observer>>;

/// A Llama-family decoder that takes a whole batch through one block at a time.
class Decoder {
public:
    Decoder(ModelConfig config, Placement placement, std::unique_ptr<WeightSource> source,
            std::unique_ptr<Kernels> kernels);

    /// Loads what a batch of that depth needs, where it has not been. `run` does so too.
    void load(int depth, const Job& job);

    const ModelConfig& config() const { return config_; }
    const Placement& placement() const { return placement_; }
    Kernels& kernels() const { return *kernels_; }
    /// Holds the embeddings, the output head and the results.
    at::Device homeDevice() const { return placement_.blocks.front().device; }

    /// How many rows have gone through the blocks since it was loaded.
    std::int64_t rowsRun() const { return rowsRun_; }

    /// The final states of the output rows, on the home device. Undefined for a batch with a depth.
    at::Tensor run(const Batch& batch, const Observers& observers, const Job& job);
    /// Valid until the next call.
    at::Tensor logits(const at::Tensor& finalStates);
    /// Input embeddings in their stored type, for ids on the home device.
    at::Tensor embed(const at::Tensor& ids) const;
    at::Tensor upload(const std::vector<int>& ids) const;

private:
    struct Pass;

    /// The queries, keys and values of all rows: [rows, heads + 2 × key heads, width].
    at::Tensor project(const Pass& pass, const BlockWeights& weights);
    /// The heads' outputs, of which those of the needed rows are valid.
    at::Tensor attention(Pass& pass, int block, const BlockWeights& weights, const Observers& observers);
    void feedForward(const at::Tensor& states, const BlockWeights& weights);

    ModelConfig config_;
    Placement placement_;
    std::unique_ptr<WeightSource> source_;
    std::unique_ptr<Kernels> kernels_;
    at::Tensor embeddings_, finalGain_;
    std::unique_ptr<Linear> head_;
    std::vector<std::shared_ptr<BlockWeights>> resident_; ///< Null for a streamed block.
    Buffer normed_, projected_, mixed_;
    std::int64_t rowsRun_ = 0;
};

} // namespace revprobe
