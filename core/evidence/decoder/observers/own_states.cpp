#include "core/evidence/decoder/observers/observers.h"
#include "core/evidence/grounded_plan.h"

#include <cmath>

namespace revprobe {
namespace {

/// To a root mean square of 1: sizes differ far more between tokens than directions do.
at::Tensor scaled(const at::Tensor& states) {
    return unitRows(states.to(at::kFloat)).mul_(std::sqrt(static_cast<double>(states.size(1))));
}

class OwnStateObserver final : public Observer {
public:
    explicit OwnStateObserver(const ObserverContext& context)
        : context_(context), bands_(GroundedPlan{context.plan}.bands()) {}

    void onState(int index, const at::Tensor& outputRows) override {
        const bool bothPasses = context_.layout.bothPasses;
        const auto passes = outputRows.chunk(bothPasses ? 2 : 1);
        if (index == GroundedPlan{context_.plan}.keptState()) {
            const at::Tensor with = scaled(passes[0]);
            context_.columns.addStates(state_table::state(index), ownRows(with));
            if (bothPasses) {
                context_.columns.addStates(state_table::shift(index), ownRows(with.sub(scaled(passes[1]))));
            }
        }
        const auto band = std::ranges::find_if(bands_, [&](Span each) { return each.contains(index - 1); });
        if (band == bands_.end() || !bothPasses) {
            return;
        }
        if (index - 1 == band->start) {
            steadiness_ = context_.columns.add(
                block::grounded, {steadinessName(static_cast<int>(band - bands_.begin()))}, outputRows.device());
        }
        const at::Tensor cosines = ownRows(context_.kernels.compareStates(passes[0], passes[1])[1]);
        steadiness_.add_(cosines.to(steadiness_.device()), 1.0 / band->size());
    }

private:
    ObserverContext context_;
    std::vector<Span> bands_;
    at::Tensor steadiness_;
};

} // namespace

std::unique_ptr<Observer> observeOwnStates(const ObserverContext& context) {
    return std::make_unique<OwnStateObserver>(context);
}

} // namespace revprobe
