#include "core/evidence/evidence_source.h"
#include "core/facts/comparison.h"

#include <algorithm>

namespace revprobe {
namespace {

using enum FeatureGroup;

constexpr auto features = std::to_array<FeatureSpec>({
    {WordMatch, "fact_conflicts", translatable("Whether this is part of a fact that the source contradicts")},
    {WordMatch, "fact_agrees", translatable("Whether this is part of a fact that was compared, and agrees")},
});

void measure(const EvidenceInput& input, FeatureTable& table) {
    const Comparison comparison = compareFacts(input.document.source, input.document.summary, input.lexicon);
    table.compute("fact_conflicts", [&](int row) {
        return std::ranges::any_of(comparison.conflicts,
                                   [&](const Conflict& each) { return each.span.overlaps(input.tokens[row].span); });
    });
    table.compute("fact_agrees", [&](int row) {
        return std::ranges::any_of(comparison.agreed, [&](Span each) { return each.overlaps(input.tokens[row].span); });
    });
}

} // namespace

/// Medicines, allergies, times and the like, read from both texts and compared.
EvidenceSource factsSource() {
    return {.id = "facts", .features = features, .measure = measure};
}

} // namespace revprobe
