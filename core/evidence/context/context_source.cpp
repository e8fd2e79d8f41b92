#include "core/evidence/context/context_source.h"

#include "core/evidence/pooling.h"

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

void addHeadFeatures(FeatureTable& table, const std::string& head, std::span<const float> margins,
                     const TokenGroups& groups) {
    table.add(head, margins);
    for (const Pooling& pooling : poolings) {
        table.add(pooling.nameOf(head),
                  pooling.maximum ? groups.maxima(margins, pooling.reach) : groups.means(margins, pooling.reach));
    }
}

} // namespace revprobe
