#include "core/evidence/decoder/observers/observers.h"
#include "core/evidence/grounded_plan.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/zeros.h>

namespace revprobe {
namespace {

/// Source tokens on each side that count as the same place.
constexpr int placeReach = 6;
/// Summary tokens on each side that make up a token's setting.
constexpr int settingReach = 4;
/// Of the softmax that picks the source's most similar states.
constexpr double sharpness = 20;

/// [.., size, 2 × reach + 1]: each place along `axis` with its neighbours, zeros past the ends.
at::Tensor withNeighbours(const at::Tensor& values, int axis, int reach) {
    auto shape = values.sizes().vec();
    shape[axis] = reach;
    const at::Tensor padding = at::zeros(shape, values.options());
    return at::cat({padding, values, padding}, axis).unfold(axis, 2 * reach + 1, 1);
}

/// A source's states, with what they all share taken out, and the same treatment for a summary's.
class SourceStates {
public:
    explicit SourceStates(const at::Tensor& states) {
        const at::Tensor directions = unitRows(states.to(at::kFloat));
        centre_ = directions.mean(0, true);
        const at::Tensor centred = directions.sub(centre_);
        // The floor keeps a source of a few tokens from blowing up the values that happen not to vary in it.
        weights_ = centred.mul(centred).mean(0, true).add_(0.01 / static_cast<double>(states.size(1))).rsqrt_();
        transposed_ = unitRows(centred.mul(weights_)).t().contiguous();
    }

    /// [tokens, source]
    at::Tensor cosinesTo(const at::Tensor& states) const {
        return unitRows(unitRows(states.to(at::kFloat)).sub_(centre_).mul_(weights_)).mm(transposed_);
    }

private:
    at::Tensor centre_, weights_, transposed_;
};

/// [alignmentValues, tokens]. The setting looks ahead too, which a decoder's own states cannot.
at::Tensor describe(const at::Tensor& cosines, const at::Tensor& unprompted) {
    const at::Tensor nearby = withNeighbours(cosines.t(), 0, placeReach).amax(-1).t();
    const at::Tensor setting = withNeighbours(nearby, 0, settingReach).sum(-1).sub_(nearby).div_(2 * settingReach);
    const at::Tensor best = cosines.amax(1, true);
    const at::Tensor bestSetting = setting.amax(1, true);
    // Softly, since neighbouring places tie and rounding would pick among them.
    const at::Tensor inPlace = setting.mul(100).softmax(1).mul(nearby).sum(1, true);
    const at::Tensor joint = setting.add(nearby, 0.5).amax(1, true).sub(bestSetting).mul(2);
    const at::Tensor ownSetting = cosines.mul(sharpness).softmax(1).mul(setting).sum(1, true);
    return at::cat({best, unprompted.amax(1, true), bestSetting, inPlace, joint, bestSetting.sub(ownSetting)}, 1).t();
}

class AlignmentObserver final : public Observer {
public:
    explicit AlignmentObserver(const ObserverContext& context)
        : context_(context), states_(GroundedPlan{context.plan}.alignedStates()) {}

    void onContext(int /*index*/, const at::Tensor& states) override { trunks_ = states; }

    void onState(int index, const at::Tensor& outputRows) override {
        if (!std::ranges::binary_search(states_, index)) {
            return;
        }
        const Layout& layout = context_.layout;
        const at::Tensor columns = context_.columns.add(block::grounded, alignmentNames(index), outputRows.device());
        std::optional<SourceStates> source;
        int trunk = -1;
        for (const Layout::Branch& branch : layout.branches) {
            if (branch.source.empty()) {
                continue;
            }
            if (std::exchange(trunk, branch.trunkSequence) != branch.trunkSequence) {
                source.emplace(rowsOf(trunks_, layout.sourceRows(branch)));
            }
            const Span tokens = layout.realTokens(branch);
            const at::Tensor with = source->cosinesTo(rowsOf(outputRows, shifted(tokens, 1)));
            const at::Tensor without =
                layout.bothPasses ? source->cosinesTo(rowsOf(outputRows, shifted(tokens, 1 + layout.tokenCount())))
                                  : with;
            columnsOf(columns, tokens).copy_(describe(with, without));
        }
    }

private:
    ObserverContext context_;
    std::vector<int> states_;
    at::Tensor trunks_;
};

} // namespace

std::unique_ptr<Observer> observeAlignment(const ObserverContext& context) {
    return std::make_unique<AlignmentObserver>(context);
}

} // namespace revprobe
