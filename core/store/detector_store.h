#pragma once

#include "core/audit/error_counts.h"
#include "core/detector/training.h"
#include "core/document/leakage_keys.h"
#include "core/store/database.h"

namespace revprobe {

/// How a detector came into a project. A newer release's built-in detector can take the place of a built-in one only.
enum class DetectorOrigin { File, Trained, BuiltIn };

struct StoredDetector {
    Key key = 0;
    Detector detector;
    /// Empty for a detector that was trained in another project.
    std::vector<Classifier> folds;
    std::map<std::uint64_t, int> foldOfKey; ///< By LeakageKeys hash.
    std::string sha256;                     ///< Of its file, once it is in a project.
    DetectorOrigin origin = DetectorOrigin::File;

    /// `documents` are those of the training's examples.
    static StoredDetector of(Training training, std::span<const Document* const> documents);

    /// The fold that held the document out, if the detector trained on it or on its kin.
    std::optional<int> foldOf(const Document& document) const;
    const Classifier& classifier(std::optional<int> fold) const { return fold ? folds.at(*fold) : detector.classifier; }
};

struct Scores {
    Key detector = 0;
    Key measurementSet = 0;
    std::optional<int> fold; ///< Set if they are out-of-fold.
    std::vector<float> values;
    std::vector<float> types; ///< As in TokenScores.
    FlagCurve flags;          ///< Only listings read it back.
    ErrorCounts expected;     ///< Only audits read it back.
};

class DetectorStore {
public:
    explicit DetectorStore(const Database& database) : database_(database) {}

    /// The one that was last trained or chosen.
    std::optional<Key> active() const;
    StoredDetector load(Key key) const;
    /// The last used first.
    std::vector<Key> all() const;
    /// Those without folds here, the last used first.
    std::vector<Key> trainedElsewhere() const;
    /// Keeps the detector, unless it is here already, and makes it the active one. Drops the scores of any other.
    Key activate(const StoredDetector& stored) const;

    /// The user's choice, in place of the detector's own.
    std::optional<float> chosenThreshold(Key key) const;
    void chooseThreshold(Key key, std::optional<float> threshold) const;

    /// Does nothing if another detector has become the active one meanwhile.
    void saveScores(Key version, const Scores& scores) const;
    std::optional<Scores> loadScores(Key version) const;
    /// These count current versions that can be checked.
    int countScored() const;
    /// Those that the set has, and that lack scores from it.
    int countUnscored(Key measurementSet) const;
    /// Those that were scored from any run but this one.
    int countScoredElsewhere(Key measurementSet) const;

private:
    const Database& database_;
};

} // namespace revprobe
