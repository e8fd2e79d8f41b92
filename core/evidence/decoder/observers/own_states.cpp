#include "core/evidence/decoder/observers/observers.h"
#include "core/evidence/grounded_plan.h"

#include <cmath>

namespace revprobe {
namespace {

class OwnStateObserver final : public Observer {
public:
    explicit OwnStateObserver(const ObserverContext& context)
        : context_(context), bands_(GroundedPlan{context.plan}.bands()) {}

    void onState(int index, const at::Tensor& outputRows) override {
        const auto passes = outputRows.chunk(2);
        if (index == GroundedPlan{context_.plan}.keptState()) {
            // To a root mean square of 1: sizes differ far more between tokens than directions do.
            const double scale = std::sqrt(static_cast<double>(outputRows.size(1)));
            const at::Tensor with = unitRows(passes[0].to(at::kFloat)).mul_(scale);
            const at::Tensor without = unitRows(passes[1].to(at::kFloat)).mul_(scale);
            context_.columns.addStates(state_table::state(index), ownRows(with));
            context_.columns.addStates(state_table::shift(index), ownRows(with.sub(without)));
        }
        const auto band = std::ranges::find_if(bands_, [&](Span each) { return each.contains(index - 1); });
        if (band == bands_.end()) {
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
