#pragma once

#include "core/workflow/scorer.h"

namespace revprobe {

/// How well the SHAP values of a project's flags describe its detector.
struct AttributionCheck {
    int tokens = 0;
    /// How far the margin moves on average when five features are reset: the five largest in size, or five at random.
    double movedByTop = 0, movedByRandom = 0;
    /// Against exact Shapley values, with each group of features as one player.
    double correlation = 0;
    double relativeError = 0; ///< The sizes of the differences, over those of the exact values.

    /// On the strongest token of each flag, in the first so many summaries that have one. Throws an Error if there is
    /// none, or if the detector has no heads, since its SHAP values are then exact.
    static AttributionCheck of(const Project& project, int mostSummaries, const Job& job = {});
};

/// For each token and player, by going through all coalitions. An absent player's columns are at their means.
Matrix exactShapley(const Attribution& attribution, std::span<const std::vector<std::size_t>> players);

} // namespace revprobe
