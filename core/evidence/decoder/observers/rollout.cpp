#include "core/evidence/decoder/observers/observers.h"

#include <ATen/ops/zeros.h>

namespace revprobe {
namespace {

/// Carries only the summary's rows of the product: R ← (R·A + R) / 2, summed over tiles of A's rows.
class RolloutObserver final : public Observer {
public:
    explicit RolloutObserver(const ObserverContext& context)
        : context_(context), checkpoints_(context.plan.measuredRollouts()), products_(context.layout.branches.size()) {}

    void beforeAttention(int block, at::Device device) override {
        for (std::size_t index = 0; index < products_.size(); ++index) {
            auto& [product, sum] = products_[index];
            if (block == 0) {
                const Layout::Branch& branch = context_.layout.branches[index];
                product = at::zeros({branch.tokens.size(), branch.positions()}, at::device(device).dtype(at::kFloat));
                sum = product.clone();
                product.diagonal(branch.trunkSize + branch.unreadRows).fill_(1);
            }
            product = product.to(device);
            sum = sum.to(device).zero_();
        }
    }

    void onAttention(int /*block*/, int sequence, AttentionTask& task) override {
        for (std::size_t index = 0; index < products_.size(); ++index) {
            const Layout::Branch& branch = context_.layout.branches[index];
            if (sequence != branch.sequence && sequence != branch.trunkSequence) {
                continue;
            }
            // A question goes on from only a part of its trunk.
            const Span seen =
                sequence == branch.sequence ? Span{branch.trunkSize, branch.positions()} : Span{0, branch.trunkSize};
            alsoObserve(task, [=, this](const AttentionTile& tile) { add(products_[index], seen, tile); });
        }
    }

    void afterAttention(int block) override {
        for (auto& [product, sum] : products_) {
            product.add_(sum).mul_(0.5);
        }
        if (std::ranges::binary_search(checkpoints_, block)) {
            const at::Tensor columns =
                context_.columns.add(block::paper, rolloutNames(block), products_.front().product.device());
            for (std::size_t index = 0; index < products_.size(); ++index) {
                const Layout::Branch& branch = context_.layout.branches[index];
                columnsOf(columns, branch.tokens)
                    .copy_(context_.kernels.describeAttention(products_[index].product.unsqueeze(0), branch.prefix)[0]);
            }
        }
    }

private:
    struct Product {
        at::Tensor product, sum;
    };

    /// `seen` has the positions of the tile's sequence that count.
    void add(const Product& into, Span seen, const AttentionTile& tile) const {
        const Span positions{seen.start + tile.rows.start, std::min(seen.end, seen.start + tile.rows.end)};
        if (positions.start < positions.end) {
            const Span upToThem{0, positions.end};
            context_.kernels.addProduct(columnsOf(into.product, positions),
                                        columnsOf(rowsOf(tile.mean, {0, positions.size()}), upToThem),
                                        columnsOf(into.sum, upToThem));
        }
    }

    ObserverContext context_;
    std::vector<int> checkpoints_;
    std::vector<Product> products_;
};

} // namespace

std::unique_ptr<Observer> observeRollout(const ObserverContext& context) {
    return std::make_unique<RolloutObserver>(context);
}

} // namespace revprobe
