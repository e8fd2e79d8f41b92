#include "core/evidence/decoder/observers/observers.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/linalg_vector_norm.h>
#include <ATen/ops/zeros.h>

namespace revprobe {

at::Tensor DeviceColumns::add(const char* block, const std::vector<std::string>& names, at::Device device) {
    for (const std::string& name : names) {
        names_.emplace_back(block, name);
    }
    return parts_.emplace_back(at::zeros({std::ssize(names), tokens_}, at::device(device).dtype(at::kFloat)));
}

void DeviceColumns::addStates(const std::string& name, const at::Tensor& values) {
    hiddenStates_[name] = values.to(at::kHalf).contiguous();
}

at::Tensor DeviceColumns::joined(at::Device device) const {
    std::vector<at::Tensor> gathered;
    gathered.reserve(parts_.size());
    for (const at::Tensor& part : parts_) {
        gathered.push_back(part.to(device));
    }
    return at::cat(gathered).t();
}

Observers makeObservers(const ObserverContext& context) {
    Observers observers;
    if (context.layout.bothPasses) {
        for (const auto make : {observeStates, observeHeads, observeRollout}) {
            observers.push_back(make(context));
        }
    }
    if (!context.layout.masked) {
        observers.push_back(observeAttentionLinks(context));
    }
    if (context.layout.grounded) {
        for (const auto make : {observeFocus, observeOwnStates, observeAlignment}) {
            observers.push_back(make(context));
        }
    }
    return observers;
}

at::Tensor ownRows(const at::Tensor& rows, int axis) {
    return at::cat({rows.slice(axis, 1), rows.slice(axis, 0, 1)}, axis);
}

at::Tensor unitRows(const at::Tensor& rows) {
    return rows.div(at::linalg_vector_norm(rows, 2, -1, true).clamp_min(1e-6));
}

void alsoObserve(AttentionTask& task, std::function<void(const AttentionTile&)> observe) {
    task.observe = [earlier = std::move(task.observe), later = std::move(observe)](const AttentionTile& tile) {
        if (earlier) {
            earlier(tile);
        }
        later(tile);
    };
}

bool neededAfter(const std::vector<LayerPair>& pairs, int layer, int now) {
    return std::ranges::any_of(pairs, [&](LayerPair pair) { return pair.first == layer && pair.second > now; });
}

} // namespace revprobe
