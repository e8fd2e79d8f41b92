#pragma once

#include "core/research/experiment_run.h"
#include "core/workflow/scorer.h"

namespace revprobe {

/// Something in a project that gives tokens scores: one of its detectors, or a run of an experiment.
struct ScoreSource {
    enum class Kind { Detector, Run };

    Kind kind = Kind::Detector;
    Key key = 0;
    Message title;

    bool is(const ScoreSource& other) const { return kind == other.kind && key == other.key; }
};

/// The detector in use first, then the other detectors, then the runs.
std::vector<ScoreSource> scoreSourcesOf(const Project& project);

/// By document, each with its threshold. It lacks those that a run did not test, and those of which the project has not
/// kept what a detector reads. Of a detector it has `wanted` and at most so many others.
using ScoredDocuments = std::map<Key, ScoredPair>;
ScoredDocuments scoresOf(const Project& project, const ScoreSource& source, Key wanted, const Job& job = {});
inline constexpr std::size_t mostComparedDocuments = 500;

/// Words that one flags, while the other flags none of them.
struct Disagreement {
    Key document = 0;
    std::string id, words;
    Span span;
    bool byFirst = false;
    std::optional<bool> labelled;
};

/// Over the summaries that both have scored.
std::vector<Disagreement> disagreementsOf(const ScoredDocuments& first, const ScoredDocuments& second);

} // namespace revprobe
