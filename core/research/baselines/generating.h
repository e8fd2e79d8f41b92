#pragma once

#include "core/research/baselines/reading.h"

/// The baselines that make the model write or answer. Each gives values for every token of every summary.
namespace revprobe {

inline constexpr int explanationsOfSentence = 10;
inline constexpr int longestExplanation = 48;
inline constexpr int rewordingsOfSource = 5;

/// The entropy of the meanings among the explanations of the token's sentence.
std::vector<std::vector<float>> semanticEntropies(const Reader& reader, const SourceWork& work);
/// Over rewordings of the source: the total uncertainty, then the model's part of it.
std::vector<std::vector<float>> decomposedUncertainties(const Reader& reader, const SourceWork& work);
/// The entropy of the first token of the answer, when the model is asked to fill the token's place.
std::vector<std::vector<float>> clozeEntropies(const Reader& reader, const SourceWork& work);

struct Inference {
    std::string_view premise, conclusion;
};

using EntailmentJudge = std::function<std::vector<bool>(const std::vector<Inference>&)>;

/// For each list of texts, the entropy of the shares of its clusters. A text joins the first cluster whose first text
/// it entails and is entailed by. The judge is asked about all lists at once.
std::vector<float> clusterEntropies(const std::vector<std::vector<std::string>>& lists, const EntailmentJudge& judge);

} // namespace revprobe
