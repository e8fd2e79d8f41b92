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
                product = at::zeros({branch.tokens.size(), branch.trunkSize() + branch.tokens.size()},
                                    at::device(device).dtype(at::kFloat));
                sum = product.clone();
                product.diagonal(branch.trunkSize()).fill_(1);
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
            const int firstPosition = sequence == branch.sequence ? branch.trunkSize() : 0;
            alsoObserve(task, [=, this](const AttentionTile& tile) {
                const Span positions = shifted(tile.rows, firstPosition);
                const auto& [product, sum] = products_[index];
                context_.kernels.addProduct(columnsOf(product, positions), tile.mean,
                                            columnsOf(sum, {0, positions.end}));
            });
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

    ObserverContext context_;
    std::vector<int> checkpoints_;
    std::vector<Product> products_;
};

} // namespace

std::unique_ptr<Observer> observeRollout(const ObserverContext& context) {
    return std::make_unique<RolloutObserver>(context);
}

} // namespace revprobe
