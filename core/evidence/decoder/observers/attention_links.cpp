#include "core/evidence/decoder/observers/observers.h"
#include "core/evidence/grounded_plan.h"

#include <ATen/ops/zeros.h>

namespace revprobe {
namespace {

class EvidenceObserver final : public Observer {
public:
    explicit EvidenceObserver(const ObserverContext& context)
        : context_(context), blocks_(GroundedPlan{context.plan}.linkedBlocks()), sums_(context.layout.branches.size()) {
    }

    void onAttention(int block, int sequence, AttentionTask& task) override {
        const int index = context_.layout.branchOf(sequence);
        if (index < 0 || !blocks_.contains(block)) {
            return;
        }
        const Layout::Branch& branch = context_.layout.branches[index];
        const auto options = task.queries.options().dtype(at::kFloat);
        at::Tensor& sum = sums_[index];
        sum = sum.defined() ? sum.to(options) : at::zeros({branch.tokens.size(), branch.source.size()}, options);
        alsoObserve(task, [&sum, &branch](const AttentionTile& tile) {
            rowsOf(sum, tile.rows).add_(columnsOf(tile.mean, branch.source));
        });
    }

    void afterAttention(int block) override {
        if (block + 1 != blocks_.end) {
            return;
        }
        const at::Tensor starts = addColumns("start");
        const at::Tensor ends = addColumns("end");
        const at::Tensor weights = addColumns("weight");
        for (std::size_t index = 0; index < sums_.size(); ++index) {
            const Layout::Branch& branch = context_.layout.branches[index];
            const int places = std::min(evidencePlaces, branch.source.size());
            const auto [sums, positions] = sums_[index].topk(places);
            const auto part = [&](const at::Tensor& all) { return columnsOf(rowsOf(all, {0, places}), branch.tokens); };
            part(starts).copy_(positions.t()).add_(branch.source.start);
            part(ends).copy_(positions.t()).add_(branch.source.start + 1);
            part(weights).copy_(sums.t()).div_(blocks_.size());
        }
    }

private:
    at::Tensor addColumns(const char* part) {
        std::vector<std::string> names;
        names.reserve(evidencePlaces);
        for (int place = 0; place < evidencePlaces; ++place) {
            names.push_back(evidenceName(part, place));
        }
        return context_.columns.add(block::evidence, names, sums_.front().device());
    }

    ObserverContext context_;
    Span blocks_;
    std::vector<at::Tensor> sums_;
};

} // namespace

std::unique_ptr<Observer> observeAttentionLinks(const ObserverContext& context) {
    return std::make_unique<EvidenceObserver>(context);
}

} // namespace revprobe
