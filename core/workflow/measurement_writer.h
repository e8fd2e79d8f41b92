#pragma once

#include "core/workflow/scorer.h"

namespace revprobe {

/// Hidden states take 9 to 13 KB a token with the default model. Training a grounded detector needs them, and so does
/// scoring with another one.
enum class KeepStates {
    Auto, ///< Those of labelled pairs, and all in a small project.
    Always,
    Never,
};

/// For a project without a detector, the built-in one, which is the likeliest to score it later. Unset if the model has
/// none, or the sources are only the paper's.
std::optional<Scorer> likelyScorer(const Project& project, const ModelIdentity& model, const SourceIds& sources);

/// Says what a project lacks of one model's measurements, and keeps them, with their scores, as the decoder gives them.
class MeasurementWriter {
public:
    /// `scorer` fits the model, and scores each pair. Where hidden states are not kept, the project keeps what the
    /// heads of `reader` make of them; at most one of the two is given. The project must outlive it.
    MeasurementWriter(const Project& project, ModelIdentity model, SourceIds sources, KeepStates keepStates,
                      std::optional<Scorer> scorer, std::optional<Scorer> reader);

    /// What was asked for, and what the detectors need.
    const SourceIds& sources() const { return sources_; }
    bool keepsStates(bool annotated) const;
    bool lacks(const VersionEntry& entry) const;

    /// Makes the model's set the project's last. Call it before `save`.
    Key start(const std::string& featureSet);
    /// In one transaction. Saves nothing, and returns false, if the document has been deleted.
    bool save(const StoredDocument& document, Measurement measurement) const;

private:
    const Project& project_;
    ModelIdentity model_;
    SourceIds sources_;
    KeepStates keepStates_;
    std::optional<Scorer> scorer_, reader_;
    bool smallProject_;
    std::optional<Key> measurementSet_;
};

} // namespace revprobe
