#include "core/nn/decoder/key_value_cache.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>

#include <cmath>

namespace revprobe {
namespace {

/// Farther than any window reaches.
constexpr int paddingDistance = 1 << 30;

class Rememberer final : public Observer {
public:
    explicit Rememberer(std::vector<Remembered>& sequences) : sequences_(sequences) {}

    void onAttention(int /*block*/, int sequence, AttentionTask& task) override {
        const auto copied = [](const at::Tensor& rows) {
            return rows.to(at::kFloat).clone(at::MemoryFormat::Contiguous);
        };
        sequences_[sequence].keys.push_back(copied(task.keys.permute({1, 2, 0})));
        sequences_[sequence].values.push_back(copied(task.values.transpose(0, 1)));
    }

private:
    std::vector<Remembered>& sequences_;
};

} // namespace

std::vector<Remembered> remember(Decoder& decoder, Batch batch, const Job& job) {
    std::vector<Remembered> sequences(batch.sequences.size());
    Observers observers;
    observers.push_back(std::make_unique<Rememberer>(sequences));
    batch.firstOutputRow = static_cast<int>(batch.tokens.size()) - 1;
    decoder.run(batch, observers, job);
    return sequences;
}

KeyValueCache::KeyValueCache(const Remembered& trunk, const std::vector<const Remembered*>& branches, int room)
    : trunk_(trunk) {
    for (const Remembered* branch : branches) {
        branchPlaces_ = std::max(branchPlaces_, branch->positions());
        next_.push_back(trunk.positions() + branch->positions());
    }
    const int places = branchPlaces_ + room;
    for (std::size_t block = 0; block < trunk.keys.size(); ++block) {
        const at::Tensor& like = trunk.values[block];
        keys_.push_back(at::zeros({like.size(0), std::ssize(branches), like.size(2), places}, like.options()));
        values_.push_back(at::zeros({like.size(0), std::ssize(branches), places, like.size(2)}, like.options()));
        for (int i = 0; i < branches.size(); ++i) {
            const int first = branchPlaces_ - branches[i]->positions();
            keys_.back().select(1, i).slice(2, first, branchPlaces_).copy_(branches[i]->keys[block]);
            values_.back().select(1, i).slice(1, first, branchPlaces_).copy_(branches[i]->values[block]);
        }
    }
    std::vector<int> distances;
    for (std::size_t i = 0; i < branches.size(); ++i) {
        for (int position = 0; position < trunk.positions(); ++position) {
            distances.push_back(next_[i] - position);
        }
        for (int distance = branchPlaces_; distance > -room; --distance) {
            distances.push_back(distance > branches[i]->positions() ? paddingDistance : distance);
        }
    }
    distances_ = at::tensor(distances).view({std::ssize(branches), -1});
}

void KeyValueCache::attend(Kernels& kernels, int block, const AttentionTask& task) {
    const std::int64_t count = task.queries.size(0);
    const std::int64_t keyHeads = task.keys.size(1);
    const std::int64_t group = task.queries.size(1) / keyHeads;
    const std::int64_t width = task.queries.size(2);
    const int shared = trunk_.positions();
    const int places = branchPlaces_ + grown_ + 1;
    keys_[block].select(3, places - 1).copy_(task.keys.transpose(0, 1));
    values_[block].select(2, places - 1).copy_(task.values.transpose(0, 1));
    // The trunk is read once for all sequences.
    const auto withTrunk = [&](const at::Tensor& left, const at::Tensor& right) {
        return kernels.multiplyBatches(left.flatten(1, 2), right).view({keyHeads, count, group, -1});
    };
    const auto withOwn = [&](const at::Tensor& left, const at::Tensor& right) {
        return kernels.multiplyBatches(left.flatten(0, 1), right.flatten(0, 1)).view({keyHeads, count, group, -1});
    };

    const at::Tensor queries = task.queries.to(at::kFloat)
                                   .div(std::sqrt(static_cast<double>(width)))
                                   .reshape({count, keyHeads, group, width})
                                   .transpose(0, 1)
                                   .contiguous();
    const at::Tensor scores =
        at::cat({withTrunk(queries, trunk_.keys[block]), withOwn(queries, keys_[block].slice(3, 0, places))}, 3);
    distances_ = distances_.to(scores.device());
    const at::Tensor hidden =
        distances_.slice(1, 0, shared + places).ge(task.window > 0 ? task.window - grown_ : paddingDistance);
    const at::Tensor weights = scores.add_(hidden.to(at::kFloat).unsqueeze(1), -1e30).softmax(3);
    const at::Tensor mixed = withTrunk(weights.slice(3, 0, shared), trunk_.values[block])
                                 .add_(withOwn(weights.slice(3, shared), values_[block].slice(2, 0, places)));
    task.output.view({count, keyHeads, group, width}).copy_(mixed.transpose(0, 1));

    if (block + 1 == keys_.size()) {
        ++grown_;
        std::ranges::for_each(next_, [](int& position) { ++position; });
    }
}

void KeyValueCache::keep(const std::vector<int>& sequences) {
    const at::Tensor indices = at::tensor(sequences).to(at::kLong);
    for (std::vector<at::Tensor>* part : {&keys_, &values_}) {
        for (at::Tensor& block : *part) {
            block = block.index_select(1, indices.to(block.device()));
        }
    }
    distances_ = distances_.index_select(0, indices.to(distances_.device()));
    std::vector<int> next;
    std::ranges::transform(sequences, std::back_inserter(next), [&](int sequence) { return next_[sequence]; });
    next_ = std::move(next);
}

} // namespace revprobe
