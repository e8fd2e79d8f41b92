#include "core/features/grounded_plan.h"
#include "core/probe/observers/observers.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/zeros.h>

namespace revprobe {
namespace {

/// Source tokens on each side that count as the same place.
constexpr int placeReach = 6;
/// Summary tokens on each side that make up a token's setting.
constexpr int settingReach = 4;
/// Of the softmax that blends the source's most similar states.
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
        rows = unitRows(centred.mul(weights_));
        transposed_ = rows.t().contiguous();
    }

    at::Tensor standardise(const at::Tensor& states) const {
        return unitRows(unitRows(states.to(at::kFloat)).sub_(centre_).mul_(weights_));
    }

    /// [tokens, source]
    at::Tensor cosinesTo(const at::Tensor& standardised) const { return standardised.mm(transposed_); }

    at::Tensor rows;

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
        : context_(context), described_(GroundedPlan{context.plan}.alignedStates()),
          matched_{context.plan.blocks / 2, 3 * context.plan.blocks / 4} {}

    void onContext(int /*index*/, const at::Tensor& states) override { trunks_ = states; }

    void onState(int index, const at::Tensor& outputRows) override {
        const bool described = std::ranges::binary_search(described_, index);
        const bool matched = std::ranges::binary_search(matched_, index);
        if (!described && !matched) {
            return;
        }
        const Layout& layout = context_.layout;
        const at::Device device = outputRows.device();
        const at::Tensor columns =
            described ? context_.columns.add(block::grounded, alignmentNames(index), device) : at::Tensor();
        const at::Tensor match =
            matched ? at::zeros({layout.tokenCount(), outputRows.size(1)}, at::device(device).dtype(at::kFloat))
                    : at::Tensor();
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
            const at::Tensor states = source->standardise(rowsOf(outputRows, shifted(tokens, 1)));
            const at::Tensor cosines = source->cosinesTo(states);
            if (described) {
                const at::Tensor bare = rowsOf(outputRows, shifted(tokens, 1 + layout.tokenCount()));
                columnsOf(columns, tokens).copy_(describe(cosines, source->cosinesTo(source->standardise(bare))));
            }
            if (matched) {
                const at::Tensor products = cosines.mul(sharpness).softmax(1).mm(source->rows).mul_(states);
                rowsOf(match, tokens).copy_(products.mul_(states.size(1)).asinh_());
            }
        }
        if (matched) {
            context_.columns.addWide(wide::match(index), match);
        }
    }

private:
    ObserverContext context_;
    std::vector<int> described_, matched_;
    at::Tensor trunks_;
};

} // namespace

std::unique_ptr<Observer> observeAlignment(const ObserverContext& context) {
    return std::make_unique<AlignmentObserver>(context);
}

} // namespace revprobe
