#pragma once

#include "core/engine/token_explainer.h"
#include "core/lexicon/lexicon.h"
#include "core/workflow/results.h"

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
    /// Tells it from the project's other detectors.
    Message title() const;
    /// The user's choice, else the detector's.
    float threshold() const;

    /// By a ThresholdKind's key. Throws an Error if the detector has no such threshold.
    float thresholdNamed(const std::string& name) const;

    /// Why it cannot score the run; empty if it can.
    Message refusal(const MeasurementSet& measurementSet) const;
    /// Throws the detector's refusal of the run, and warns of lesser differences.
    void check(const MeasurementSet& measurementSet, const Job& job) const;
    const Lexicon& lexicon() const { return lexicon_; }
    /// Out-of-fold for a training document.
    const Classifier& classifierFor(const Document& document) const {
        return stored_.classifier(stored_.foldOf(document));
    }

    /// Ready for the classifier that scores the document; unset if the set lacks what that needs.
    std::optional<Example> exampleOf(const StoredDocument& document, Key measurementSet) const;
    /// Whether the set has the document's hidden states, or what this detector's heads made of them, if they need any.
    bool canRead(Key version, Key measurementSet) const;
    /// Saves the example's scores.
    void score(const StoredDocument& document, Key measurementSet, const Example& example) const;
    /// For the stored scores of a document. Unset if it has none.
    std::optional<TokenExplainer> explainerOf(const DocumentResult& result) const;
    /// Whether it trained on this pair or its kin and has no fold without it, so that the scores are too good.
    bool wasTrainedOn(const StoredDocument& document) const { return wasTrainedOn(document.content); }
    bool wasTrainedOn(const Document& document) const;

private:
    const Project* project_;
    StoredDetector stored_;
    Lexicon lexicon_;
};

/// Of so many documents that the detector trained on, if any.
void warnOfTrainedOn(int documents, const Job& job);

/// Makes the built-in detector for a model the active one, without scoring. Throws an Error if there is none.
void adoptBuiltIn(const Project& project, const ModelIdentity& modelIdentity, const Job& job);

/// The built-in detector of this release, if the project's is an earlier built-in one.
std::optional<StoredDetector> newerBuiltIn(const Scorer& scorer);
Message offerOfNewerBuiltIn();

struct ScoreResult {
    int scored = 0;
    int unprobed = 0;
    /// Of those, the ones that were probed, but without keeping what this detector needs. See `probeAgain`.
    std::set<Key> withoutStates;
    int uncheckable = 0; ///< Those whose alerts prevent checking. They count as neither.
};

/// Scores every probed document with the active detector, else with the built-in one, which becomes it. All or nothing.
ScoreResult scoreProject(const Project& project, const Job& job = {});

/// The same, but a newer built-in detector first takes the place of an earlier one, if the project has what it reads.
ScoreResult scoreWithNewest(const Project& project, const Job& job = {});
/// Makes the detector the active one and scores with it. A refused one changes nothing.
ScoreResult adoptDetector(const Project& project, const StoredDetector& detector, const Job& job = {});
ScoreResult adoptDetector(const Project& project, const std::filesystem::path& file, const Job& job = {});

} // namespace revprobe
