#pragma once

#include <array>
#include <string>

/// What is read of the encoder, and how much text it gets at once.
namespace revprobe::encoder_plan {

/// The hidden states that the heads read, in twelfths of the way up.
inline constexpr std::array keptStates{7, 9, 11};
/// Those at which a token of the summary is compared with the passages' tokens.
inline constexpr std::array matchedStates{2, 5, 8};
/// In the order of the model's classes.
inline constexpr std::array verdicts{"encoder_contradiction", "encoder_entailment", "encoder_neutral"};

/// In tokens.
inline constexpr int longestHypothesis = 128;
inline constexpr int longestPremise = 189;
/// With [CLS] and two [SEP].
inline constexpr int longestSequence = longestHypothesis + longestPremise + 3;

inline constexpr const char* statePrefix = "encoder_l";

inline std::string stateTable(int state) {
    return statePrefix + std::to_string(state);
}

inline std::string matchName(int state) {
    return "encoder_match_l" + std::to_string(state);
}

} // namespace revprobe::encoder_plan
