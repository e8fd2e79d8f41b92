#include "core/workflow/scorer.h"

#include "core/detector/detector_file.h"
#include "core/engine/built_in.h"
#include "core/evidence/feature_sets.h"
#include "core/workflow/examples.h"
#include "core/workflow/vocabularies.h"

#include <algorithm>

namespace revprobe {

Scorer::Scorer(const Project& project, StoredDetector stored)
    : project_(&project), stored_(std::move(stored)), lexicon_(lexiconOf(project)),
      lexiconIdentity_(lexicon_.identity()) {
    // So that a detector scores as it always did, unless the user has asked for other terms.
    if (const Lexicon* earlier = Lexicon::earlierBuiltIn(detector().lexicon);
        earlier != nullptr && project.vocabularies().all().empty()) {
        lexicon_ = *earlier;
        lexiconIdentity_ = detector().lexicon;
    }
}

std::optional<Scorer> Scorer::active(const Project& project) {
    const auto key = project.detectors().active();
    return key ? std::optional(Scorer(project, project.detectors().load(*key))) : std::nullopt;
}

Scorer Scorer::require(const Project& project) {
    auto scorer = active(project);
    if (!scorer) {
        throw Error("%1: the project has no detector. Score it, with the built-in one or a detector file, or train one "
                    "on labelled pairs.",
                    project.file());
    }
    return std::move(*scorer);
}

float Scorer::threshold() const {
    return project_->detectors().chosenThreshold(key()).value_or(detector().threshold);
}

float Scorer::thresholdNamed(const std::string& name) const {
    const auto named = detector().namedThresholds();
    const auto found = std::ranges::find(named, name, &NamedThreshold::name);
    if (found == named.end()) {
        throw Error("The detector has no threshold \"%1\". Give a number, or train it again.", name);
    }
    return found->value;
}

Message Scorer::refusal(const MeasurementSet& measurementSet) const {
    const Message refusal = detector().refusal(measurementSet.modelIdentity);
    return refusal.empty() ? missingScope(*project_, measurementSet, detector().featureSet) : refusal;
}

void Scorer::check(const MeasurementSet& measurementSet, const Job& job) const {
    if (const Message cause = refusal(measurementSet); !cause.empty()) {
        throw Error(cause);
    }
    for (const Message& caveat : detector().caveats(measurementSet.modelIdentity, lexiconIdentity_)) {
        job.warn(caveat);
    }
}

const Heads& Scorer::headsFor(const StoredDocument& document) const {
    return stored_.classifier(stored_.foldOf(document.content)).heads;
}

std::optional<Example> Scorer::exampleOf(const StoredDocument& document, Key measurementSet) const {
    const Heads& heads = headsFor(document);
    auto example =
        loadExample(*project_, document, measurementSet, heads.empty() ? Scope::Paper : Scope::Grounded, lexicon_);
    if (example && !heads.empty()) {
        example->projectedStates =
            example->loadStates
                ? heads.projectStates(*example)
                : project_->measurements().loadProjectedStates(measurementSet, document.version, heads.identity());
        if (!example->projectedStates) {
            return std::nullopt;
        }
    }
    return example;
}

bool Scorer::canRead(const StoredDocument& document, Key measurementSet) const {
    const Heads& heads = headsFor(document);
    return heads.empty() || project_->measurements().hasStates(measurementSet, document.version) ||
           project_->measurements().loadProjectedStates(measurementSet, document.version, heads.identity());
}

void Scorer::projectStates(const StoredDocument& document, Key measurementSet, Measurement measurement) const {
    if (const Heads& heads = headsFor(document); !heads.empty()) {
        const Example example = makeExample(document.content, std::move(measurement), Scope::Grounded, lexicon_);
        project_->measurements().saveProjectedStates(measurementSet, document.version, heads.identity(),
                                                     heads.projectStates(example));
    }
}

bool Scorer::score(const StoredDocument& document, Key measurementSet) const {
    const auto example = exampleOf(document, measurementSet);
    if (example) {
        const auto fold = stored_.foldOf(document.content);
        TokenScores scores = detector().judge(stored_.classifier(fold), *example);
        FlagCurve flags = WordFlags(document.content.summary, example->tokens, scores.values, {}).curve();
        project_->detectors().saveScores(document.version,
                                         {key(), measurementSet, fold, std::move(scores.values),
                                          !headsFor(document).empty(), std::move(scores.types), std::move(flags)});
    }
    return example.has_value();
}

Explanation Scorer::explain(const StoredDocument& document, int token) const {
    const auto scores = project_->detectors().loadScores(document.version);
    if (!scores || scores->detector != key()) {
        throw Error("Document %1 is not scored. Probe and score the project first.", document.content.id);
    }
    if (token < 0 || token >= scores->values.size()) {
        throw Error("Document %1 has no token %2: its tokens are numbered 0 to %3.", document.content.id, token,
                    scores->values.size() - 1);
    }
    return detector().explain(stored_.classifier(scores->fold), exampleOf(document, scores->measurementSet).value(),
                              token);
}

bool Scorer::wasTrainedOn(const Document& document) const {
    const LeakageKeys leakageKeys(document);
    const auto& trainedOn = detector().trainedOn;
    return (trainedOn.contains(leakageKeys.source) || trainedOn.contains(leakageKeys.summary)) &&
           !stored_.foldOf(document);
}

void warnOfTrainedOn(int documents, const Job& job) {
    if (documents > 0) {
        job.warn(
            Message("Documents whose source or summary the detector trained on, so that their scores flatter it: %1.",
                    documents));
    }
}

void adoptBuiltIn(const Project& project, const ModelIdentity& modelIdentity, const Job& job) {
    const Detector detector = requireBuiltInDetector(modelIdentity);
    project.detectors().activate({.detector = detector});
    if (const Message weakness = weaknessOf(detector); !weakness.empty()) {
        job.warn(weakness);
    }
}

ScoreResult scoreProject(const Project& project, const Job& job) {
    ScoreResult result;
    int trainedOn = 0;
    project.transaction([&] {
        const MeasurementSet measurementSet = requireMeasurements(project);
        if (!project.detectors().active()) {
            adoptBuiltIn(project, measurementSet.modelIdentity, job);
        }
        const Scorer scorer = Scorer::require(project);
        scorer.check(measurementSet, job);
        const std::vector<Key> keys = project.documents().all();
        for (const Key key : keys) {
            job.report({Message("Scoring"), result.scored + result.unprobed, std::ssize(keys)});
            const StoredDocument document = project.documents().load(key);
            const bool scored = scorer.score(document, measurementSet.key);
            ++(scored ? result.scored : result.unprobed);
            if (!scored && project.measurements().hasBlock(measurementSet.key, document.version, block::paper)) {
                result.withoutStates.insert(key);
            }
            if (const Key original = project.reviews().load(key).original(); original != document.version) {
                scorer.score(project.documents().loadVersion(original), measurementSet.key);
            }
            trainedOn += scored && scorer.wasTrainedOn(document) ? 1 : 0;
        }
    });
    warnOfTrainedOn(trainedOn, job);
    return result;
}

ScoreResult adoptDetector(const Project& project, const StoredDetector& detector, const Job& job) {
    if (!project.measurements().last()) {
        const ModelIdentity& needed = detector.detector.modelIdentity;
        throw Error("%1: nothing is probed yet. This detector needs the model %2 (revision %3).", project.file(),
                    needed.model, needed.revision);
    }
    ScoreResult result;
    project.transaction([&] {
        project.detectors().activate(detector);
        result = scoreProject(project, job);
    });
    return result;
}

ScoreResult adoptDetector(const Project& project, const std::filesystem::path& file, const Job& job) {
    return adoptDetector(project, StoredDetector{.detector = readDetector(file)}, job);
}

} // namespace revprobe
