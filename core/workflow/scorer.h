#pragma once

#include "core/store/project.h"

namespace revprobe {

/// A project's active detector at work. The project must outlive it.
class Scorer {
public:
    static std::optional<Scorer> active(const Project& project);
    /// Throws an Error that says what to do if there is none.
    static Scorer require(const Project& project);

    Key key() const { return stored_.key; }
    const Detector& detector() const { return stored_.detector; }
    const StoredDetector& stored() const { return stored_; }
    /// The user's choice, else the detector's.
    float threshold() const;

    /// Throws the detector's refusal of the run, and warns of lesser differences.
    void check(const Run& run, const Job& job) const;
    /// Saves the scores, out-of-fold for a training document. False if the run lacks the document.
    bool score(const StoredDocument& document, Key run) const;
    /// By the classifier and from the run that gave the stored score.
    Explanation explain(const StoredDocument& document, int token) const;

    /// Whether it trained on this pair or its kin and has no folds, so that the scores are too good.
    bool flatters(const StoredDocument& document) const;

private:
    Scorer(const Project& project, StoredDetector stored) : project_(&project), stored_(std::move(stored)) {}

    const Project* project_;
    StoredDetector stored_;
};

/// Of so many documents that a Scorer flatters, if any.
void warnOfFlattery(int documents, const Job& job);

struct ScoreResult {
    int scored = 0;
    int unprobed = 0;
};

/// Scores every probed document with the active detector. All or nothing.
ScoreResult scoreProject(const Project& project, const Job& job = {});

/// Makes the detector the active one and scores with it. A refused one changes nothing.
ScoreResult adoptDetector(const Project& project, const StoredDetector& detector, const Job& job = {});
ScoreResult adoptDetector(const Project& project, const std::filesystem::path& file, const Job& job = {});

} // namespace revprobe
