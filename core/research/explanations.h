#pragma once

#include "core/evaluation/scored_pair.h"
#include "core/workflow/results.h"
#include "core/workflow/scorer.h"

namespace revprobe {

/// The SHAP values of a project's scored summaries, or of an even sample of them if they are many.
struct ExplainedProject {
    struct Entry {
        Key document = 0;
        std::string id; ///< The document's.
        int token = 0;
        Span span;
        std::string text;
        float score = 0;
        std::optional<bool> label; ///< Unset also where the detector trained on the pair.

        std::optional<Outcome> outcome(float threshold) const;
    };

    Columns columns;
    std::vector<Entry> tokens;
    Matrix values;
    Matrix shap; ///< With the base value as its last column.
    int documents = 0;
    int scoredDocuments = 0;
    std::vector<float> gains;           ///< As Attribution has them, averaged over the summaries.
    std::vector<Attribution> summaries; ///< In the order of `tokens`.
    Calibration calibration;

    /// Of these documents, or else all, and of at most so many. Throws an Error if the project has no detector.
    static ExplainedProject of(const Project& project, const Job& job = {}, std::vector<Key> among = {},
                               std::size_t mostDocuments = 150);

    /// For each token, the sum over some columns.
    std::vector<float> shapOf(std::span<const std::size_t> some) const;
    float meanShapSize(std::span<const std::size_t> some) const;
    /// By mean |SHAP|, the highest first.
    std::vector<std::size_t> rankedColumns() const;
    /// How far the labelled tokens' AUPRC falls when some columns are shuffled together within each summary: the mean
    /// of three seeded shuffles. Unset without both classes.
    std::optional<double> permutationLoss(std::span<const std::size_t> some) const;
};

/// The labelled pairs with their stored scores, less those that the detector trained on.
ScoredPairs scoredPairs(const Project& project, float threshold, const Job& job = {});

} // namespace revprobe
