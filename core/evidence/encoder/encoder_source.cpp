#include "core/evidence/evidence_source.h"

#include <array>

namespace revprobe {
namespace {

using enum FeatureGroup;

constexpr auto features = std::to_array<FeatureSpec>({
    {Entailment, "encoder_contradiction",
     translatable("How likely the encoder finds it that the source contradicts the sentence, as a logarithm")},
    {Entailment, "encoder_entailment",
     translatable("How likely the encoder finds it that the source supports the sentence, as a logarithm")},
    {Entailment, "encoder_neutral",
     translatable("How likely the encoder finds it that the source leaves the sentence open, as a logarithm")},
    {Entailment, "encoder_match_l#",
     translatable("Likeness to the most similar token of the passages, at the encoder's layer %1")},
});

void measure(const EvidenceInput& input, FeatureTable& table) {
    table.append(input.decoded.at(block::encoder));
}

} // namespace

/// A second model, which reads each sentence whole beside the passages that the decoder attended to.
EvidenceSource encoderSource() {
    return {.id = source_id::encoder,
            .features = features,
            .needs = {source_id::lower},
            .measure = measure,
            .fromModel = true,
            .states = "encoder_l"};
}

} // namespace revprobe
