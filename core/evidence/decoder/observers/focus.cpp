#include "core/evidence/decoder/observers/observers.h"
#include "core/evidence/grounded_plan.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/zeros.h>

namespace revprobe {
namespace {

/// Of `focusValues`, these come from a token's own row, and the rest from the row that predicts it.
constexpr int ownValues = 4;

class FocusObserver final : public Observer {
public:
    explicit FocusObserver(const ObserverContext& context)
        : context_(context), bands_(GroundedPlan{context.plan}.bands()),
          ids_(context.decoder->upload(context.layout.batch.tokens)) {}

    void beforeAttention(int block, at::Device device) override {
        for (std::size_t index = 0; block == 0 && index < context_.layout.branches.size(); ++index) {
            marks_.push_back(marksOf(context_.layout.branches[index]));
        }
        values_ = at::zeros({context_.plan.heads, std::ssize(focusValues), context_.layout.tokenCount()},
                            at::device(device).dtype(at::kFloat));
    }

    void onAttention(int /*block*/, int sequence, AttentionTask& task) override {
        const int index = context_.layout.branchOf(sequence);
        if (index >= 0 && !context_.layout.branches[index].source.empty()) {
            const Layout::Branch& branch = context_.layout.branches[index];
            marks_[index] = marks_[index].to(values_.device());
            task.focus = {branch.source, marks_[index], columnsOf(values_, branch.tokens)};
        }
    }

    void afterAttention(int block) override {
        // Roots spread out the many weights near zero.
        values_.slice(1, 1).sqrt_();
        const at::Tensor byToken =
            at::cat({ownRows(values_.slice(1, 0, ownValues), 2), values_.slice(1, ownValues)}, 1);
        const auto band = std::ranges::find_if(bands_, [&](Span each) { return each.contains(block); });
        if (block == band->start) {
            pooled_ = context_.columns.add(block::grounded, focusNames(static_cast<int>(band - bands_.begin())),
                                           values_.device());
        }
        pooled_.add_(byToken.mean(0).to(pooled_.device()), 1.0 / band->size());
    }

private:
    /// [4, rows, source]: the source tokens that equal, and that resemble, each row's token and the one it predicts.
    at::Tensor marksOf(const Layout::Branch& branch) const {
        const at::Tensor source = rowsOf(ids_, context_.layout.sourceRows(branch));
        const at::Tensor summary = rowsOf(ids_, context_.layout.batch.sequences[branch.sequence].rows);
        const at::Tensor sourceEmbeddings = context_.decoder->embed(source).to(at::kFloat);
        const at::Tensor centre = sourceEmbeddings.mean(0, true).mul(0.999);
        const at::Tensor alike = unitRows(context_.decoder->embed(summary).to(at::kFloat).sub(centre))
                                     .mm(unitRows(sourceEmbeddings.sub(centre)).t())
                                     .clamp_min(0);
        const at::Tensor own =
            at::cat({summary.unsqueeze(1).eq(source).to(at::kFloat).unsqueeze(0), alike.mul(alike).unsqueeze(0)});
        return at::cat({own, ownRows(own, 1)});
    }

    ObserverContext context_;
    std::vector<Span> bands_;
    at::Tensor ids_;
    std::vector<at::Tensor> marks_; ///< By branch.
    at::Tensor values_;             ///< This block's: [heads, values, rows].
    at::Tensor pooled_;
};

} // namespace

std::unique_ptr<Observer> observeFocus(const ObserverContext& context) {
    return std::make_unique<FocusObserver>(context);
}

} // namespace revprobe
