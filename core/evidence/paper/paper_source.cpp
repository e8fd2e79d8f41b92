#include "core/evidence/evidence_source.h"

#include <array>

namespace revprobe {

namespace {

using enum FeatureGroup;

// `freq`, its kin and `cpmi` need counts of the training summaries, so a detector adds them.
constexpr auto features = std::to_array<FeatureSpec>({
    {Logit, "entropy", translatable("How undecided the model was about the next token")},
    {Logit, "normalized_entropy", translatable("How undecided the model was, from 0 (certain) to 1 (no idea)")},
    {Logit, "max_prob", translatable("Probability of the model's first choice")},
    {Logit, "current_prob", translatable("Probability that the model gave this token")},
    {Logit, "margin", translatable("Lead of the model's first choice over its second")},
    {Logit, "ratio", translatable("How many times likelier the first choice was than the second")},
    {Logit, "topk_cumulative", translatable("Probability held by the ten likeliest tokens")},
    {Logit, "gini", translatable("How concentrated the prediction was; -1 is all on one token")},
    {Logit, "perplexity", translatable("Surprise at this token: one over its probability")},
    {Logit, "energy", translatable("Higher when no continuation seemed natural to the model")},
    {Contrast, "delta_prob", translatable("Probability that this token gained from the source")},
    {Contrast, "delta_entropy", translatable("Change in indecision that the source brought")},
    {Contrast, "delta_energy", translatable("Change in energy that the source brought")},
    {Contrast, "kl_with_vs_no", translatable("How far the source moved the prediction towards new tokens")},
    {Contrast, "kl_no_vs_with", translatable("How firmly the source ruled out what the model expected without it")},
    {Contrast, "js_divergence", translatable("How different the predictions with and without the source were")},
    {Contrast, "rank_with_bhc", translatable("This token's place among the model's choices, with the source")},
    {Contrast, "rank_without_bhc", translatable("This token's place among the model's choices, without the source")},
    {Contrast, "delta_rank", translatable("Places that this token rose thanks to the source")},
    {Contrast, "topk_overlap", translatable("Share of the top ten choices that the source left in place")},
    {Contrast, "topk_jaccard", translatable("Agreement of the top ten choices with and without the source")},
    {Contrast, "delta_margin", translatable("Change in the first choice's lead that the source brought")},
    {Contrast, "prob_vs_no_max",
     translatable("This token's probability, less that of the first choice without the source")},
    {Ranking, "rank_top#", translatable("This token's place among the top %1 choices; 0 if absent")},
    {Ranking, "in_top#", translatable("Whether this token was among the top %1 choices")},
    {Ranking, "max_sim_top#", translatable("Likeness to the most similar of the top %1 choices")},
    {Ranking, "avg_sim_top#", translatable("Average likeness to the top %1 choices")},
    {Ranking, "top3_sim_top#", translatable("Average likeness to the first three of the top %1 choices")},
    {Ranking, "sim_std_top#", translatable("How much likeness to this token varies among the top %1 choices")},
    {Ranking, "semantic_rank_top#",
     translatable("Place of the first near-synonym among the top %1 choices; 0 if none")},
    {Neighbourhood, "neighbor_avg_w#", translatable("Average probability of the %1 tokens on each side")},
    {Neighbourhood, "neighbor_std_w#", translatable("Spread in probability of the %1 tokens on each side")},
    {Neighbourhood, "isolation_w#", translatable("How much likelier this token was than the %1 on each side")},
    {Neighbourhood, "relative_isolation_w#",
     translatable("How much this token stands out from the %1 on each side, given their spread")},
    {Lexical, "freq", translatable("Times that this token occurs in the training summaries")},
    {Lexical, "freq_normalized", translatable("This token's share of all training tokens")},
    {Lexical, "freq_log", translatable("Logarithm of this token's count in the training summaries")},
    {Lexical, "idf", translatable("Higher when few training summaries have this token")},
    {Lexical, "rarity", translatable("1 for a token unseen in training, near 0 for a common one")},
    {Lexical, "baseline_prob", translatable("Probability of this token with no text before it")},
    {Lexical, "baseline_entropy", translatable("The model's indecision with no text to go on")},
    {Pmi, "pmi", translatable("How much likelier the source made this token, as a logarithm")},
    {Pmi, "pmi_vs_prior", translatable("How much likelier all the text before made this token, as a logarithm")},
    {Pmi, "npmi", translatable("The source's support for this token, relative to the remaining surprise")},
    {Pmi, "cpmi", translatable("The source's support, compared with training terms of the same kind")},
    {EntropySplit, "bhc_info_gain", translatable("Indecision that the source removed")},
    {EntropySplit, "ctx_info_gain", translatable("Indecision that the summary so far removed")},
    {EntropySplit, "total_info_gain", translatable("Indecision that the source and the summary so far removed")},
    {EntropySplit, "bhc_contribution_ratio", translatable("The source's share of all the indecision removed")},
    {EntropySplit, "bhc_info_gain_norm",
     translatable("Indecision that the source removed, as a share of that with no text")},
    {PriorSplit, "halluc_risk_ratio",
     translatable("How many times likelier this token is here than with no text before it")},
    {PriorSplit, "patient_specificity",
     translatable("Probability that this token gained over having no text before it")},
    {PriorSplit, "context_reliance_score", translatable("Relative gain in probability from the source")},
    {PriorSplit, "prob_dominance_order",
     translatable("What favours this token most: 0 no text, 1 the summary alone, 2 the source")},
    {PriorSplit, "patient_specificity_norm",
     translatable("Relative gain in probability over having no text before it")},
    {HiddenState, "hidden_norm_l#", translatable("Size of the model's internal state at layer %1")},
    {HiddenState, "hidden_mean_l#", translatable("Average of the model's internal state at layer %1")},
    {HiddenState, "hidden_std_l#", translatable("Spread of the model's internal state at layer %1")},
    {LayerChange, "layer_change_l#_to_l#", translatable("How far the internal state moved from layer %1 to %2")},
    {LayerChange, "layer_cosine_l#_to_l#",
     translatable("How well the internal state kept its direction from layer %1 to %2")},
    {HeadSnapshot, "attn_entropy_l#_h#", translatable("How scattered the attention of head %2 in block %1 was")},
    {HeadSnapshot, "attn_to_bhc_l#_h#", translatable("Share of attention that head %2 in block %1 gave the source")},
    {HeadSnapshot, "attn_max_l#_h#", translatable("Most attention that head %2 in block %1 gave any one token")},
    {AttentionDrift, "attn_drift_l#_l#_h#",
     translatable("How much the attention of head %3 shifted from block %1 to %2")},
    {Rollout, "rollout_entropy_l#", translatable("How scattered attention was, traced through to block %1")},
    {Rollout, "rollout_to_bhc_l#",
     translatable("Share of attention that reaches the source, traced through to block %1")},
    {Rollout, "rollout_max_weight_l#",
     translatable("Most attention that reaches any one token, traced through to block %1")},
});

void measure(const EvidenceInput& input, FeatureTable& table) {
    table.append(input.decoded.at(block::paper));
}

void measureMasked(const EvidenceInput& input, FeatureTable& table) {
    table.append(input.decoded.at(block::masked));
}

} // namespace

/// The paper's features: what the decoder does with and without the source, and the summary's medical terms.
EvidenceSource paperSource() {
    return {.id = source_id::paper,
            .version = featureVersion,
            .features = features,
            .needs = {"terms"},
            .measure = measure,
            .fromModel = true};
}

/// The same where the decoder fills in each token's mask. The catalogue describes them by their prefix.
EvidenceSource maskedSource() {
    return {.id = source_id::masked, .needs = {source_id::paper}, .measure = measureMasked, .fromModel = true};
}

} // namespace revprobe
