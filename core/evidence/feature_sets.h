#pragma once

#include "core/evidence/head_recipes.h"
#include "core/evidence/measurement.h"

#include <array>
#include <optional>

namespace revprobe {

inline constexpr const char* defaultFeatureSet = "grounded";
/// What the default detector reads: the decoder's lower layers, the encoder, the wording and the facts.
inline constexpr const char* combinedFeatureSet = "combined";
inline constexpr const char* sourceBlindSet = "source-blind";
inline constexpr const char* largestPaperSet = "paper-max";
/// Stands for every set when probing, and for every column that needs no probe when exporting.
inline constexpr const char* allFeatureSets = "all";

inline constexpr std::array neighbourWindows{2, 3, 5, 7, 9};
inline constexpr std::array candidateCounts{5, 10, 20};

std::vector<std::string> featureSetNames();

/// By either protocol.
bool isPaperSet(const std::string& set);
/// Each of the paper's sets has a second form, which the masked protocol measures.
bool isMaskedSet(const std::string& set);
std::string maskedSet(const std::string& set);
std::string unmaskedSet(const std::string& set);

/// The evidence sources that a set's heads and trees read, whatever the model.
SourceIds sourcesOfSet(const std::string& set);
/// The paper's sets have none.
HeadSet headsOf(const std::string& set, const LayerPlan& plan);

/// A set's columns, model-derived and text-derived alike; for "all", the paper's. Throws an Error for an unknown set.
std::vector<std::string> columnsOf(const std::string& set, const LayerPlan& plan);

} // namespace revprobe
