#pragma once

#include "core/lexicon/lexicon.h"
#include "core/store/project.h"

namespace revprobe {

/// A detector at work on a project. The project must outlive it.
class Scorer {
public:
    /// Only the active detector's scores can be saved.
    Scorer(const Project& project, StoredDetector stored);

    static std::optional<Scorer> active(const Project& project);
    /// Throws an Error that says what to do if there is none.
    static Scorer require(const Project& project);

    Key key() const { return stored_.key; }
    const Detector& detector() const { return stored_.detector; }
    const StoredDetector& stored() const { return stored_; }
    /// The start of its file's SHA-256, which names it in reports and in the history.
    std::string fingerprint() const { return stored_.sha256.substr(0, 8); }
    /// The user's choice, else the detector's.
    float threshold() const;

    /// By a ThresholdKind's key. Throws an Error if the detector has no such threshold.
    float thresholdNamed(const std::string& name) const;

    /// Why it cannot score the run; empty if it can.
    Message refusal(const MeasurementSet& measurementSet) const;
    /// Throws the detector's refusal of the run, and warns of lesser differences.
    void check(const MeasurementSet& measurementSet, const Job& job) const;
    /// Ready for the classifier that scores the document; unset if the run lacks what that needs.
    std::optional<Example> exampleOf(const StoredDocument& document, Key measurementSet) const;
    /// Whether the run has the document's hidden states, or what this detector's heads made of them.
    bool canRead(const StoredDocument& document, Key measurementSet) const;
    /// Saves what the heads make of hidden states that will not be kept.
    void projectStates(const StoredDocument& document, Key measurementSet, Measurement measurement) const;

    /// Saves the scores, out-of-fold for a training document. False if the run lacks the document.
    bool score(const StoredDocument& document, Key measurementSet) const;
    /// By the classifier and from the run that gave the stored score.
    Explanation explain(const StoredDocument& document, int token) const;

    /// Whether it trained on this pair or its kin and has no fold without it, so that the scores are too good.
    bool wasTrainedOn(const StoredDocument& document) const { return wasTrainedOn(document.content); }
    bool wasTrainedOn(const Document& document) const;

private:
    const Heads& headsFor(const StoredDocument& document) const;

    const Project* project_;
    StoredDetector stored_;
    Lexicon lexicon_;
    std::string lexiconIdentity_;
};

/// Of so many documents that a Scorer flatters, if any.
void warnOfTrainedOn(int documents, const Job& job);

/// Makes the built-in detector for a model the active one, without scoring. Throws an Error if there is none.
void adoptBuiltIn(const Project& project, const ModelIdentity& modelIdentity, const Job& job);

struct ScoreResult {
    int scored = 0;
    int unprobed = 0;
    /// Of those, the ones that were probed, but without keeping what this detector needs. See `probeAgain`.
    std::set<Key> withoutStates;
};

/// Scores every probed document with the active detector, else with the built-in one, which becomes it. All or nothing.
ScoreResult scoreProject(const Project& project, const Job& job = {});

/// Makes the detector the active one and scores with it. A refused one changes nothing.
ScoreResult adoptDetector(const Project& project, const StoredDetector& detector, const Job& job = {});
ScoreResult adoptDetector(const Project& project, const std::filesystem::path& file, const Job& job = {});

} // namespace revprobe
