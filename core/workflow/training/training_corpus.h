#pragma once

#include "core/workflow/probe.h"

namespace revprobe {

/// The built-in training corpus: fictional, model-labelled pairs and their twins, without the sample's pairs.
/// Whole groups follow each other in a fixed shuffled order, so that the first `pairs` are a fair part of it.
std::vector<Document> trainingCorpus(std::optional<int> pairs = std::nullopt);

/// The corpus in a project of the user's cache, probed. What is probed there stays, so this resumes.
struct ProbedCorpus {
    Project project;
    MeasurementSet measurementSet;
    std::vector<Key> documents;

    /// `pairs` are those of the built-in corpus, and any that are added to it.
    static ProbedCorpus prepare(Engine& engine, ProbeOptions options, std::span<const Document> pairs, const Job& job);
};

} // namespace revprobe
