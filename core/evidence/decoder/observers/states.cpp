#include "core/evidence/decoder/observers/observers.h"

namespace revprobe {
namespace {

class StateObserver final : public Observer {
public:
    explicit StateObserver(const ObserverContext& context)
        : context_(context), changes_(context.plan.measuredChanges()) {}

    void onState(int index, const at::Tensor& outputRows) override {
        const at::Tensor states = rowsOf(outputRows, {0, context_.layout.tokenCount()});
        const auto add = [&](const std::vector<std::string>& names, const at::Tensor& values) {
            context_.columns.add(block::paper, names, states.device()).copy_(values);
        };
        add(stateNames(index), context_.kernels.describeStates(states));
        for (const LayerPair& change : changes_) {
            if (change.second == index) {
                add(changeNames(change),
                    context_.kernels.compareStates(held_[change.first].to(states.device()), states));
            }
        }
        std::erase_if(held_, [&](const auto& held) { return !neededAfter(changes_, held.first, index); });
        held_[index] = states.clone();
    }

private:
    ObserverContext context_;
    std::vector<LayerPair> changes_;
    std::map<int, at::Tensor> held_;
};

} // namespace

std::unique_ptr<Observer> observeStates(const ObserverContext& context) {
    return std::make_unique<StateObserver>(context);
}

} // namespace revprobe
