#pragma once

#include "core/evidence/decoder/layout.h"
#include "core/evidence/layer_plan.h"

namespace revprobe {

/// Columns that are filled on the devices, and leave them together.
class DeviceColumns {
public:
    explicit DeviceColumns(int tokens) : tokens_(tokens) {}

    /// Zeros, [names, tokens], for the caller to fill.
    at::Tensor add(const char* block, const std::vector<std::string>& names, at::Device device);

    /// [tokens, values], which are kept as float16.
    void addStates(const std::string& name, const at::Tensor& values);

    const std::map<std::string, at::Tensor>& hiddenStates() const { return hiddenStates_; }
    /// The block and the name of each column.
    const std::vector<std::pair<const char*, std::string>>& names() const { return names_; }
    /// [tokens, columns]
    at::Tensor joined(at::Device device) const;

private:
    int tokens_;
    std::vector<std::pair<const char*, std::string>> names_;
    std::vector<at::Tensor> parts_;
    std::map<std::string, at::Tensor> hiddenStates_;
};

struct ObserverContext {
    const Layout& layout;
    LayerPlan plan;
    Kernels& kernels;
    DeviceColumns& columns;
    const Decoder* decoder = nullptr; ///< Needed for the `grounded` source.
};

/// One of each of those below that the layout's sources need.
Observers makeObservers(const ObserverContext& context);

/// Hidden statistics and layer change.
std::unique_ptr<Observer> observeStates(const ObserverContext& context);
/// Head snapshots and attention drift.
std::unique_ptr<Observer> observeHeads(const ObserverContext& context);
std::unique_ptr<Observer> observeRollout(const ObserverContext& context);
/// The source positions that the middle blocks attend to most.
std::unique_ptr<Observer> observeAttentionLinks(const ObserverContext& context);

/// For the `grounded` source: every head's attention on the source.
std::unique_ptr<Observer> observeFocus(const ObserverContext& context);
/// For the `grounded` source: a token's own states, and what the source changed in them.
std::unique_ptr<Observer> observeOwnStates(const ObserverContext& context);
/// For the `grounded` source: how like the source's states a token's own are.
std::unique_ptr<Observer> observeAlignment(const ObserverContext& context);

/// Moves each row one up, so that a token's place holds its own row instead of the one that predicts it.
at::Tensor ownRows(const at::Tensor& rows, int axis = 0);
at::Tensor unitRows(const at::Tensor& rows);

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
