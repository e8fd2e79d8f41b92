#include "core/evidence/decoder/observers/observers.h"

namespace revprobe {
namespace {

class HeadObserver final : public Observer {
public:
    explicit HeadObserver(const ObserverContext& context)
        : context_(context), snapshots_(context.plan.twentySnapshots()), driftHeads_(context.plan.driftHeads()),
          drifts_(context.plan.measuredDrifts()) {}

    void beforeAttention(int block, at::Device device) override {
        keptHeads_ = driftHeads_;
        std::vector<std::string> names;
        for (const HeadPlace place : snapshots_) {
            if (place.block == block) {
                keptHeads_.push_back(place.head);
                std::ranges::copy(snapshotNames(place), std::back_inserter(names));
            }
        }
        snapshotColumns_ = context_.columns.add(block::paper, names, device);
        driftColumns_.clear();
        for (const LayerPair& drift : drifts_) {
            if (drift.second == block) {
                driftColumns_[drift.first] = context_.columns.add(block::paper, driftNames(drift, driftHeads_), device);
            }
        }
    }

    void onAttention(int block, int sequence, AttentionTask& task) override {
        if (const int branch = context_.layout.branchOf(sequence); branch >= 0) {
            task.keptHeads = keptHeads_;
            alsoObserve(
                task, [=, this](const AttentionTile& tile) { reduce(block, context_.layout.branches[branch], tile); });
        }
    }

private:
    void reduce(int block, const Layout::Branch& branch, const AttentionTile& tile) {
        const Span rows{std::max(tile.rows.start, branch.unreadRows), tile.rows.end};
        if (rows.start >= rows.end) {
            return;
        }
        const Span tokens = shifted(rows, branch.tokens.start - branch.unreadRows);
        // Part of a tile is copied, so that holding it does not hold the unread rows.
        const at::Tensor heads = tile.heads.slice(1, rows.start - tile.rows.start).contiguous();
        const at::Tensor drifting = heads.slice(0, 0, std::ssize(driftHeads_));
        if (const at::Tensor snapshots = heads.slice(0, std::ssize(driftHeads_)); snapshots.size(0) > 0) {
            columnsOf(snapshotColumns_, tokens)
                .copy_(context_.kernels.describeAttention(snapshots, branch.prefix).flatten(0, 1));
        }
        auto& earlier = held_[tokens.start];
        for (const auto& [from, columns] : driftColumns_) {
            columnsOf(columns, tokens)
                .copy_(context_.kernels.compareAttention(earlier[from].to(drifting.device()), drifting));
        }
        earlier[block] = drifting;
        std::erase_if(earlier, [&](const auto& held) { return !neededAfter(drifts_, held.first, block); });
    }

    ObserverContext context_;
    std::vector<HeadPlace> snapshots_;
    std::vector<int> driftHeads_;
    std::vector<LayerPair> drifts_;

    std::vector<int> keptHeads_; ///< The drift heads, then this block's snapshots.
    at::Tensor snapshotColumns_;
    std::map<int, at::Tensor> driftColumns_; ///< By the earlier block.
    /// By a tile's first token and by block: the drift heads' rows, until their last comparison.
    std::map<int, std::map<int, at::Tensor>> held_;
};

} // namespace

std::unique_ptr<Observer> observeHeads(const ObserverContext& context) {
    return std::make_unique<HeadObserver>(context);
}

} // namespace revprobe
