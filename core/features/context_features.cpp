#include "core/features/context_features.h"

#include "core/features/pooling.h"

#include <cmath>

namespace revprobe {

void addContextFeatures(FeatureTable& table, const TokenGroups& groups) {
    table.compute("surprisal", [&](int row) { return std::log(table.column("perplexity")[row]); });
    for (const char* name : contextColumns) {
        for (const Pooling& pooling : poolings) {
            if (!pooling.maximum) {
                table.add(pooling.nameOf(name), groups.means(table.column(name), pooling.reach));
            }
        }
    }
}

void addProbeFeatures(FeatureTable& table, const std::string& probe, std::span<const float> margins,
                      const TokenGroups& groups) {
    table.add(probe, margins);
    for (const Pooling& pooling : poolings) {
        table.add(pooling.nameOf(probe),
                  pooling.maximum ? groups.maxima(margins, pooling.reach) : groups.means(margins, pooling.reach));
    }
}

} // namespace revprobe
