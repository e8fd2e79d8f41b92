#include "core/evidence/catalogue.h"

#include "core/evidence/pooling.h"

#include <algorithm>
#include <array>
#include <optional>

namespace revprobe {
namespace {

using enum FeatureGroup;

struct Entry {
    FeatureGroup group;
    std::string_view name; ///< Each # stands for a number, which the meaning has as %1, %2 or %3.
    const char* meaning;
};

constexpr auto entries = std::to_array<Entry>({
    {Logit, "entropy", "How undecided the model was about the next token"},
    {Logit, "normalized_entropy", "How undecided the model was, from 0 (certain) to 1 (no idea)"},
    {Logit, "max_prob", "Probability of the model's first choice"},
    {Logit, "current_prob", "Probability that the model gave this token"},
    {Logit, "margin", "Lead of the model's first choice over its second"},
    {Logit, "ratio", "How many times likelier the first choice was than the second"},
    {Logit, "topk_cumulative", "Probability held by the ten likeliest tokens"},
    {Logit, "gini", "How concentrated the prediction was; -1 is all on one token"},
    {Logit, "perplexity", "Surprise at this token: one over its probability"},
    {Logit, "energy", "Higher when no continuation seemed natural to the model"},

    {Contrast, "delta_prob", "Probability that this token gained from the source"},
    {Contrast, "delta_entropy", "Change in indecision that the source brought"},
    {Contrast, "delta_energy", "Change in energy that the source brought"},
    {Contrast, "kl_with_vs_no", "How far the source moved the prediction towards new tokens"},
    {Contrast, "kl_no_vs_with", "How firmly the source ruled out what the model expected without it"},
    {Contrast, "js_divergence", "How different the predictions with and without the source were"},
    {Contrast, "rank_with_bhc", "This token's place among the model's choices, with the source"},
    {Contrast, "rank_without_bhc", "This token's place among the model's choices, without the source"},
    {Contrast, "delta_rank", "Places that this token rose thanks to the source"},
    {Contrast, "topk_overlap", "Share of the top ten choices that the source left in place"},
    {Contrast, "topk_jaccard", "Agreement of the top ten choices with and without the source"},
    {Contrast, "delta_margin", "Change in the first choice's lead that the source brought"},
    {Contrast, "prob_vs_no_max", "This token's probability, less that of the first choice without the source"},

    {Ranking, "rank_top#", "This token's place among the top %1 choices; 0 if absent"},
    {Ranking, "in_top#", "Whether this token was among the top %1 choices"},
    {Ranking, "max_sim_top#", "Likeness to the most similar of the top %1 choices"},
    {Ranking, "avg_sim_top#", "Average likeness to the top %1 choices"},
    {Ranking, "top3_sim_top#", "Average likeness to the first three of the top %1 choices"},
    {Ranking, "sim_std_top#", "How much likeness to this token varies among the top %1 choices"},
    {Ranking, "semantic_rank_top#", "Place of the first near-synonym among the top %1 choices; 0 if none"},

    {Neighbourhood, "neighbor_avg_w#", "Average probability of the %1 tokens on each side"},
    {Neighbourhood, "neighbor_std_w#", "Spread in probability of the %1 tokens on each side"},
    {Neighbourhood, "isolation_w#", "How much likelier this token was than the %1 on each side"},
    {Neighbourhood, "relative_isolation_w#",
     "How much this token stands out from the %1 on each side, given their spread"},
    {Neighbourhood, "medical_density_w#", "Share of medical terms among the %1 tokens on each side"},

    {Medical, "is_medical", "Whether this token is part of a medical term"},
    {Medical, "ner_entity_type", "The kind of medical term, as a code; 0 if none"},
    {Medical, "medical_confidence", "How sure the tagger is that this is a medical term"},
    {Medical, "ner_is_chemical", "Whether this names a drug or chemical"},
    {Medical, "ner_is_disease", "Whether this names a disease or symptom"},
    {Medical, "ner_is_gene", "Whether this names a gene"},
    {Medical, "ner_is_cancer", "Whether this names a cancer"},
    {Medical, "ner_is_anatomy", "Whether this names a part or substance of the body"},
    {Medical, "ner_is_pathology", "Whether this names a pathological formation"},
    {Medical, "ner_is_high_risk", "Whether this names a drug, chemical or cancer"},

    {Lexical, "freq", "Times that this token occurs in the training summaries"},
    {Lexical, "freq_normalized", "This token's share of all training tokens"},
    {Lexical, "freq_log", "Logarithm of this token's count in the training summaries"},
    {Lexical, "idf", "Higher when few training summaries have this token"},
    {Lexical, "rarity", "1 for a token unseen in training, near 0 for a common one"},
    {Lexical, "baseline_prob", "Probability of this token with no text before it"},
    {Lexical, "baseline_entropy", "The model's indecision with no text to go on"},

    {Pmi, "pmi", "How much likelier the source made this token, as a logarithm"},
    {Pmi, "pmi_vs_prior", "How much likelier all the text before made this token, as a logarithm"},
    {Pmi, "npmi", "The source's support for this token, relative to the remaining surprise"},
    {Pmi, "cpmi", "The source's support, compared with training terms of the same kind"},

    {EntropySplit, "bhc_info_gain", "Indecision that the source removed"},
    {EntropySplit, "ctx_info_gain", "Indecision that the summary so far removed"},
    {EntropySplit, "total_info_gain", "Indecision that the source and the summary so far removed"},
    {EntropySplit, "bhc_contribution_ratio", "The source's share of all the indecision removed"},
    {EntropySplit, "bhc_info_gain_norm", "Indecision that the source removed, as a share of that with no text"},

    {PriorSplit, "halluc_risk_ratio", "How many times likelier this token is here than with no text before it"},
    {PriorSplit, "patient_specificity", "Probability that this token gained over having no text before it"},
    {PriorSplit, "context_reliance_score", "Relative gain in probability from the source"},
    {PriorSplit, "prob_dominance_order", "What favours this token most: 0 no text, 1 the summary alone, 2 the source"},
    {PriorSplit, "patient_specificity_norm", "Relative gain in probability over having no text before it"},

    {HiddenState, "hidden_norm_l#", "Size of the model's internal state at layer %1"},
    {HiddenState, "hidden_mean_l#", "Average of the model's internal state at layer %1"},
    {HiddenState, "hidden_std_l#", "Spread of the model's internal state at layer %1"},
    {LayerChange, "layer_change_l#_to_l#", "How far the internal state moved from layer %1 to %2"},
    {LayerChange, "layer_cosine_l#_to_l#", "How well the internal state kept its direction from layer %1 to %2"},
    {HeadSnapshot, "attn_entropy_l#_h#", "How scattered the attention of head %2 in block %1 was"},
    {HeadSnapshot, "attn_to_bhc_l#_h#", "Share of attention that head %2 in block %1 gave the source"},
    {HeadSnapshot, "attn_max_l#_h#", "Most attention that head %2 in block %1 gave any one token"},
    {AttentionDrift, "attn_drift_l#_l#_h#", "How much the attention of head %3 shifted from block %1 to %2"},
    {Rollout, "rollout_entropy_l#", "How scattered attention was, traced through to block %1"},
    {Rollout, "rollout_to_bhc_l#", "Share of attention that reaches the source, traced through to block %1"},
    {Rollout, "rollout_max_weight_l#", "Most attention that reaches any one token, traced through to block %1"},

    {WordKind, "is_word", "Whether this token is part of a word or number"},
    {WordKind, "is_content_word", "Whether the word carries meaning, unlike \"the\" or \"of\""},
    {WordKind, "is_number", "Whether the word is a number, in digits or spelled out"},
    {WordKind, "is_capitalised", "Whether the word starts with a capital"},
    {WordKind, "is_negation", "Whether the word denies or stops something"},
    {WordKind, "is_negated", "Whether a word close by denies or stops this one"},
    {WordKind, "is_concept", "Whether the lexicon knows the word"},

    {WordMatch, "word_in_source", "Whether the source has this word"},
    {WordMatch, "stem_in_source", "Whether the source has a form of this word"},
    {WordMatch, "meaning_in_source", "Whether the source has this term, a synonym or something more specific"},
    {WordMatch, "part_in_source", "Whether the source has a part of this word or term"},
    {WordMatch, "count_in_source", "How often the source has this word or a synonym, as a logarithm"},
    {WordMatch, "run_in_source", "The longest run of words through this one that the source has, up to 4"},
    {WordMatch, "word_missing", "Whether the source lacks this word and its synonyms"},
    {WordMatch, "number_missing", "Whether the source lacks this number"},
    {WordMatch, "concept_missing", "Whether the source lacks this term of the lexicon"},
    {WordMatch, "only_vaguer_in_source", "Whether the source has only something less specific"},
    {WordMatch, "only_rival_in_source", "Whether the source has only another of its kind, such as left for right"},
    {WordMatch, "setting_in_source", "How well some place in the source matches the words around this one"},
    {WordMatch, "word_in_place", "How well the source has this word among the same neighbours"},
    {WordMatch, "rival_in_place", "How well the source has another of its kind among those neighbours"},
    {WordMatch, "rival_lead", "How much better another of its kind fits that place than this word"},
    {WordMatch, "negation_differs", "Whether only one of source and summary denies or stops this"},
    {WordMatch, "missing_nearby", "Share of the 3 words on each side that the source lacks"},
    {WordMatch, "missing_in_sentence", "Share of the sentence's words that the source lacks"},
    {WordMatch, "missing_in_summary", "Share of the summary's words that the source lacks"},

    {SourceAttention, "focus_share_b#", "Share of attention on the source, in band %1 of the layers"},
    {SourceAttention, "focus_peak_b#", "Most attention on any one source token, in band %1"},
    {SourceAttention, "focus_same_b#", "Attention on the same token in the source, in band %1"},
    {SourceAttention, "focus_alike_b#", "Attention on similar tokens in the source, in band %1"},
    {SourceAttention, "focus_same_ahead_b#",
     "Attention on the same token in the source just before it came, in band %1"},
    {SourceAttention, "focus_alike_ahead_b#", "Attention on similar source tokens just before it came, in band %1"},

    {Alignment, "steadiness_b#", "How little the source changed the internal state, in band %1 of the layers"},
    {Alignment, "align_best_l#", "Likeness to the most similar source token, at layer %1"},
    {Alignment, "align_unprompted_l#", "The same likeness at layer %1, for the summary read without the source"},
    {Alignment, "align_setting_l#", "How well some place in the source matches the tokens around, at layer %1"},
    {Alignment, "align_in_place_l#", "Likeness to the source at the place that the tokens around match, at layer %1"},
    {Alignment, "align_joint_l#", "How well the token and those around match one place together, at layer %1"},
    {Alignment, "align_misplaced_l#", "How badly the tokens around fit where this one matches best, at layer %1"},

    {Context, "surprisal", "Surprise at this token, as a logarithm"},

    {Probe, "probe_all", "Suspicion of the probe that reads the hidden states and all other features"},
    {Probe, "probe_evidence", "Suspicion of the probe that reads matches, attention and predictions"},
    {Probe, "probe_blind", "Suspicion of the probe that never sees the source"},
});

/// In the enumeration's order.
constexpr auto groups = std::to_array<std::pair<const char*, const char*>>({
    {"logit", "Prediction"},
    {"context_contrast", "With and without the source"},
    {"ranking", "Ranking and similarity"},
    {"neighbourhood", "Neighbourhood"},
    {"medical", "Medical terms"},
    {"lexical", "Frequency and prior"},
    {"pmi", "Source support"},
    {"entropy_split", "Entropy split"},
    {"prior_split", "Prior split"},
    {"hidden_state", "Hidden states"},
    {"layer_change", "Layer change"},
    {"head_snapshot", "Attention heads"},
    {"attention_drift", "Attention drift"},
    {"rollout", "Attention rollout"},
    {"word_kind", "Kind of word"},
    {"word_match", "Words in the source"},
    {"source_attention", "Attention on the source"},
    {"alignment", "Likeness to the source"},
    {"context", "Surrounding tokens"},
    {"probe", "Probes"},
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

std::optional<FeatureDescription> findEntry(std::string_view name) {
    for (const Entry& entry : entries) {
        if (const auto numbers = match(entry.name, name)) {
            return FeatureDescription{entry.group, Message(entry.meaning, (*numbers)[0], (*numbers)[1], (*numbers)[2])};
        }
    }
    return std::nullopt;
}

} // namespace

const char* keyOf(FeatureGroup group) {
    return groups[static_cast<std::size_t>(group)].first;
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
            return {base->group == Probe ? Probe : Context, Message(pooling.meaning, base->meaning)};
        }
    }
    throw Error("Unknown feature \"%1\".", name);
}

std::vector<std::string> namesIn(FeatureGroup group, int number) {
    std::vector<std::string> names;
    for (const Entry& entry : entries) {
        if (entry.group == group) {
            std::string& name = names.emplace_back(entry.name);
            if (name.ends_with('#')) {
                name.replace(name.size() - 1, 1, std::to_string(number));
            }
        }
    }
    return names;
}

} // namespace revprobe
