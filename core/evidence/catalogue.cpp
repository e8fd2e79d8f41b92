#include "core/evidence/catalogue.h"

#include "core/evidence/evidence_source.h"
#include "core/evidence/grounded_plan.h"
#include "core/evidence/pooling.h"

#include <algorithm>
#include <array>
#include <optional>

namespace revprobe {
namespace {

using enum FeatureGroup;

constexpr auto headOutputs = std::to_array<FeatureSpec>({
    {Head, "probe_all", translatable("Suspicion of the probe that reads the hidden states and all other features")},
    {Head, "probe_evidence", translatable("Suspicion of the probe that reads matches, attention and predictions")},
    {Head, "probe_blind", translatable("Suspicion of the probe that never sees the source")},
    {HiddenState, decoderStateFeature,
     translatable("The language model's hidden state at this word and its neighbours")},
    {EncoderState, encoderStateFeature,
     translatable("The encoder's hidden state at this word, read beside the closest passages")},
    {HiddenState, bothStatesFeature, translatable("The hidden states of both models, which were saved as one")},
});

/// In the enumeration's order.
constexpr auto groups = std::to_array<std::pair<const char*, const char*>>({
    {"logit", translatable("Prediction")},
    {"context_contrast", translatable("With and without the source")},
    {"ranking", translatable("Ranking and similarity")},
    {"neighbourhood", translatable("Neighbourhood")},
    {"medical", translatable("Medical terms")},
    {"lexical", translatable("Frequency and prior")},
    {"pmi", translatable("Source support")},
    {"entropy_split", translatable("Entropy split")},
    {"prior_split", translatable("Prior split")},
    {"hidden_state", translatable("Hidden states")},
    {"layer_change", translatable("Layer change")},
    {"head_snapshot", translatable("Attention heads")},
    {"attention_drift", translatable("Attention drift")},
    {"rollout", translatable("Attention rollout")},
    {"word_kind", translatable("Kind of word")},
    {"word_match", translatable("Words in the source")},
    {"source_attention", translatable("Attention on the source")},
    {"alignment", translatable("Likeness to the source")},
    {"context", translatable("Surrounding tokens")},
    {"probe", translatable("Probes")},
    {"entailment", translatable("The encoder's verdict")},
    {"encoder_state", translatable("The encoder's states")},
    {"extra", translatable("Your own features")},
});

std::optional<std::array<std::string_view, 3>> match(std::string_view pattern, std::string_view name) {
    std::array<std::string_view, 3> numbers;
    std::size_t found = 0;
    for (const char expected : pattern) {
        const std::size_t length = expected == '#' ? std::min(name.find_first_not_of("0123456789"), name.size())
                                                   : static_cast<std::size_t>(name.starts_with(expected));
        if (length == 0) {
            return std::nullopt;
        }
        if (expected == '#') {
            numbers[found++] = name.substr(0, length);
        }
        name.remove_prefix(length);
    }
    return name.empty() ? std::optional(numbers) : std::nullopt;
}

std::optional<FeatureDescription> findAmong(std::span<const FeatureSpec> specs, std::string_view source,
                                            std::string_view name) {
    for (const FeatureSpec& spec : specs) {
        if (const auto numbers = match(spec.name, name)) {
            return FeatureDescription{spec.group, Message(spec.meaning, (*numbers)[0], (*numbers)[1], (*numbers)[2]),
                                      source};
        }
    }
    return std::nullopt;
}

std::optional<FeatureDescription> findEntry(std::string_view name) {
    if (name.starts_with(extraPrefix)) {
        return FeatureDescription{Extra, Message("A column of your own")};
    }
    if (name.starts_with(lowerPrefix)) {
        return findAmong(findEvidenceSource(source_id::grounded)->features, source_id::lower,
                         name.substr(lowerPrefix.size()));
    }
    if (name.starts_with(maskedPrefix)) {
        auto found = findAmong(findEvidenceSource(source_id::paper)->features, source_id::masked,
                               name.substr(maskedPrefix.size()));
        if (found) {
            found->meaning = Message("%1, with the token masked", found->meaning);
        }
        return found;
    }
    for (const EvidenceSource& source : evidenceSources()) {
        if (auto found = findAmong(source.features, source.id, name)) {
            return found;
        }
    }
    return findAmong(headOutputs, {}, name);
}

} // namespace

const char* keyOf(FeatureGroup group) {
    return groups[static_cast<std::size_t>(group)].first;
}

std::vector<std::string> featureGroupKeys() {
    std::vector<std::string> keys;
    std::ranges::transform(groups, std::back_inserter(keys), [](const auto& group) { return group.first; });
    std::erase(keys, keyOf(Head));
    return keys;
}

std::optional<FeatureGroup> findFeatureGroup(std::string_view key) {
    const auto* found = std::ranges::find_if(groups, [&](const auto& group) { return group.first == key; });
    return found == groups.end() ? std::nullopt : std::optional(static_cast<FeatureGroup>(found - groups.begin()));
}

std::map<FeatureGroup, std::vector<std::size_t>> columnsByGroup(const std::vector<std::string>& names) {
    std::map<FeatureGroup, std::vector<std::size_t>> members;
    for (std::size_t column = 0; column < names.size(); ++column) {
        members[describeFeature(names[column]).group].push_back(column);
    }
    return members;
}

Message titleOf(FeatureGroup group) {
    return Message(groups[static_cast<std::size_t>(group)].second);
}

FeatureDescription describeFeature(std::string_view name) {
    if (auto entry = findEntry(name)) {
        return std::move(*entry);
    }
    for (const Pooling& pooling : poolings) {
        if (const auto base = name.ends_with(pooling.suffix)
                                  ? findEntry(name.substr(0, name.size() - pooling.suffix.size()))
                                  : std::nullopt) {
            const Message meaning(pooling.meaning, base->meaning);
            return base->group == Head ? FeatureDescription{Head, meaning}
                                       : FeatureDescription{Context, meaning, "context"};
        }
    }
    throw Error("Unknown feature \"%1\".", name);
}

std::vector<std::string> namesIn(FeatureGroup group, int number) {
    std::vector<std::string> names;
    for (const EvidenceSource& source : evidenceSources()) {
        for (const FeatureSpec& spec : source.features) {
            if (spec.group == group) {
                std::string& name = names.emplace_back(spec.name);
                if (name.ends_with('#')) {
                    name.replace(name.size() - 1, 1, std::to_string(number));
                }
            }
        }
    }
    return names;
}

} // namespace revprobe
