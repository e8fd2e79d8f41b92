#pragma once

#include "core/features/layer_plan.h"
#include "core/probe/layout.h"

namespace revprobe {

/// Columns that are filled on the devices, and leave them together.
class DeviceColumns {
public:
    explicit DeviceColumns(int tokens) : tokens_(tokens) {}

    /// Zeros, [names, tokens], for the caller to fill.
    at::Tensor add(const char* block, const std::vector<std::string>& names, at::Device device);

    /// The block and the name of each column.
    const std::vector<std::pair<const char*, std::string>>& names() const { return names_; }
    /// [tokens, columns]
    at::Tensor joined(at::Device device) const;

private:
    int tokens_;
    std::vector<std::pair<const char*, std::string>> names_;
    std::vector<at::Tensor> parts_;
};

struct ObserverContext {
    const Layout& layout;
    LayerPlan plan;
    Kernels& kernels;
    DeviceColumns& columns;
};

/// One of each of those below.
Observers makeObservers(const ObserverContext& context);

/// Hidden statistics and layer change.
std::unique_ptr<Observer> observeStates(const ObserverContext& context);
/// Head snapshots and attention drift.
std::unique_ptr<Observer> observeHeads(const ObserverContext& context);
std::unique_ptr<Observer> observeRollout(const ObserverContext& context);
/// The source positions that the later half of the blocks attends to most.
std::unique_ptr<Observer> observeEvidence(const ObserverContext& context);

/// Adds to whoever observes the task already.
void alsoObserve(AttentionTask& task, std::function<void(const AttentionTile&)> observe);

/// Whether a pair that ends after layer `now` starts at `layer`.
bool neededAfter(const std::vector<LayerPair>& pairs, int layer, int now);

inline at::Tensor columnsOf(const at::Tensor& tensor, Span columns) {
    return tensor.slice(-1, columns.start, columns.end);
}

inline Span shifted(Span span, int by) {
    return {span.start + by, span.end + by};
}

} // namespace revprobe
