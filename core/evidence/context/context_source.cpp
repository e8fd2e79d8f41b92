#include "core/evidence/evidence_source.h"

#include "core/evidence/pooling.h"

#include <cmath>

namespace revprobe {

namespace {

using enum FeatureGroup;

// The catalogue describes the pooled columns by their suffixes.
constexpr auto features = std::to_array<FeatureSpec>({
    {Context, "surprisal", translatable("Surprise at this token, as a logarithm")},
});

void measure(const EvidenceInput& input, FeatureTable& table) {
    table.compute("surprisal", [&](int row) { return std::log(table.column("perplexity")[row]); });
    for (const char* name : contextColumns) {
        for (const Pooling& pooling : poolings) {
            if (!pooling.maximum) {
                table.add(pooling.nameOf(name), input.groups.means(table.column(name), pooling.reach));
            }
        }
    }
}

} // namespace

/// A few other features, averaged over the word, its neighbours and its sentence.
EvidenceSource contextSource() {
    return {.id = "context", .features = features, .needs = {source_id::paper, "wording"}, .measure = measure};
}

} // namespace revprobe
