#pragma once

#include "core/lexicon/lexicon.h"
#include "core/store/project.h"

namespace revprobe {

/// The project's last run. Throws an Error that says what to do if it has none.
MeasurementSet requireMeasurements(const Project& project);

/// Whether the set has what the decoder measures for these sources.
bool hasSources(const MeasurementSet& measurementSet, const SourceIds& sources);
/// Why it cannot give a feature set; empty if it can.
Message missingSources(const Project& project, const MeasurementSet& measurementSet, const std::string& featureSet);

/// From what the project keeps. Unset if that lacks one of the sources. The project must outlive it.
std::optional<Example> loadExample(const Project& project, const StoredDocument& document, Key measurementSet,
                                   const SourceIds& sources, const Lexicon& lexicon);

/// By each protocol that measured it. Without columns if the document was only checked.
FeatureTable paperFeaturesOf(const Project& project, const StoredDocument& document, Key measurementSet);

bool isTestSplit(std::string_view split);

/// The annotated and the signed-off documents of a run, grouped by source.
struct LabelledSet {
    std::vector<StoredDocument> documents;
    std::vector<Example> examples;
    /// Whether the file's own `split` holds each out: "test", or in one group with such a document.
    /// All false if that would leave nothing to train on.
    std::vector<bool> inTestSplit;
    int leftOut = 0; ///< Labelled documents that the run lacks.

    struct Origin {
        const Project& project;
        Key measurementSet;
        std::vector<Key> documents;
        bool fromCorpus = false;
        std::int64_t memoryLimit = 0;   ///< Bytes for training; 0: what is free.
        std::size_t trainedColumns = 0; ///< How many a classifier will take; 0: all.
    };

    /// For the paper's sets.
    static LabelledSet load(const Project& project, Key measurementSet, const Job& job, bool masked = false);

    /// Past what training has memory for, it keeps a random share of the sources, with all their summaries, and warns.
    void add(const Origin& origin, const SourceIds& sources, const Lexicon& lexicon, const Job& job);
    /// After the last `add`.
    void assignGroups(const Job& job);

    /// Those from `first` on whose source's hash is above the cut-off.
    void dropSources(std::size_t first, std::uint64_t cutOff);
};

/// `asked`, else the run's, else the default.
std::string featureSetFor(const MeasurementSet& measurementSet, const std::string& asked);

} // namespace revprobe
