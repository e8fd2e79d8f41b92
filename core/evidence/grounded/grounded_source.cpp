#include "core/evidence/evidence_source.h"

#include <array>

namespace revprobe {

namespace {

using enum FeatureGroup;

constexpr auto features = std::to_array<FeatureSpec>({
    {SourceAttention, "focus_share_b#", translatable("Share of attention on the source, in band %1 of the layers")},
    {SourceAttention, "focus_peak_b#", translatable("Most attention on any one source token, in band %1")},
    {SourceAttention, "focus_same_b#", translatable("Attention on the same token in the source, in band %1")},
    {SourceAttention, "focus_alike_b#", translatable("Attention on similar tokens in the source, in band %1")},
    {SourceAttention, "focus_same_ahead_b#",
     translatable("Attention on the same token in the source just before it came, in band %1")},
    {SourceAttention, "focus_alike_ahead_b#",
     translatable("Attention on similar source tokens just before it came, in band %1")},
    {Alignment, "steadiness_b#",
     translatable("How little the source changed the internal state, in band %1 of the layers")},
    {Alignment, "align_best_l#", translatable("Likeness to the most similar source token, at layer %1")},
    {Alignment, "align_unprompted_l#",
     translatable("The same likeness at layer %1, for the summary read without the source")},
    {Alignment, "align_setting_l#",
     translatable("How well some place in the source matches the tokens around, at layer %1")},
    {Alignment, "align_in_place_l#",
     translatable("Likeness to the source at the place that the tokens around match, at layer %1")},
    {Alignment, "align_joint_l#",
     translatable("How well the token and those around match one place together, at layer %1")},
    {Alignment, "align_misplaced_l#",
     translatable("How badly the tokens around fit where this one matches best, at layer %1")},
});

void measure(const EvidenceInput& input, FeatureTable& table) {
    table.append(input.decoded.at(block::grounded));
}

void measureLower(const EvidenceInput& input, FeatureTable& table) {
    table.append(input.decoded.at(block::lower));
}

} // namespace

/// Where the decoder looks in the source, and how like the source's states a token's own are.
EvidenceSource groundedSource() {
    return {.id = source_id::grounded,
            .version = featureVersion,
            .features = features,
            .needs = {source_id::paper},
            .measure = measure,
            .fromModel = true,
            .states = "shift_l"};
}

/// The part of that which the lower layers give with the source alone. The catalogue describes it by its prefix.
EvidenceSource lowerSource() {
    return {.id = source_id::lower, .measure = measureLower, .fromModel = true, .states = "state_l"};
}

} // namespace revprobe
