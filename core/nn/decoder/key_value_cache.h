#pragma once

#include "core/nn/decoder/decoder.h"

namespace revprobe {

/// What attention needs of a sequence that was run: by block, in float32.
struct Remembered {
    std::vector<at::Tensor> keys;   ///< [key heads, width, positions]
    std::vector<at::Tensor> values; ///< [key heads, positions, width]

    int positions() const { return static_cast<int>(values.front().size(1)); }
};

/// Runs a batch, and keeps that of each sequence.
std::vector<Remembered> remember(Decoder& decoder, Batch batch, const Job& job);

/// Sequences that go on from one trunk, which is held once, and that each grow by one token a pass.
class KeyValueCache {
public:
    /// A sequence starts as the trunk and its branch, and may grow by `room` tokens. The trunk must outlive the cache.
    KeyValueCache(const Remembered& trunk, const std::vector<const Remembered*>& branches, int room);

    /// Of each sequence's next token.
    const std::vector<int>& positions() const { return next_; }

    /// Row i of the task is the next token of sequence i. After the last block, the sequences have grown.
    void attend(Kernels& kernels, int block, const AttentionTask& task);
    /// Drops all other sequences.
    void keep(const std::vector<int>& sequences);

private:
    const Remembered& trunk_;
    /// As in Remembered, with an axis of sequences after the first. Branches are padded in front, to end at one place.
    std::vector<at::Tensor> keys_, values_;
    at::Tensor distances_; ///< [sequences, trunk + places]: how far each lies behind the first token that is added.
    std::vector<int> next_;
    int branchPlaces_ = 0;
    int grown_ = 0;
};

} // namespace revprobe
