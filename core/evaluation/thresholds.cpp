#include "core/evaluation/thresholds.h"

#include <algorithm>

namespace revprobe {

Message NamedThreshold::title() const {
    const auto* kind = std::ranges::find(thresholdKinds, name, &ThresholdKind::key);
    return kind == thresholdKinds.end() ? Message("%1", name) : Message(kind->title);
}

std::vector<NamedThreshold> chooseThresholds(std::span<const Scored> heldOut) {
    std::vector<NamedThreshold> thresholds;
    thresholds.reserve(thresholdKinds.size());
    for (const ThresholdKind& kind : thresholdKinds) {
        thresholds.push_back({std::string(kind.key), bestFScoreThreshold(heldOut, kind.recallWeight)});
    }
    return thresholds;
}

} // namespace revprobe
