#include "core/workflow/scorer.h"

#include "core/detector/detector_file.h"
#include "core/engine/built_in.h"
#include "core/evidence/evidence_source.h"
#include "core/workflow/examples.h"
#include "core/workflow/vocabularies.h"

#include <algorithm>

namespace revprobe {

Scorer::Scorer(const Project& project, StoredDetector stored)
    : project_(&project), stored_(std::move(stored)), lexicon_(lexiconOf(project)) {}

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

Message Scorer::title() const {
    constexpr std::array origins{translatable("from a file"), translatable("trained here"), translatable("built in")};
    return Message("Detector %1 (%2): %3, %4", fingerprint(),
                   Message(origins.at(static_cast<std::size_t>(stored_.origin))),
                   shortModelName(detector().modelIdentity.model), detector().featureSet);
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
    return refusal.empty() ? missingSources(*project_, measurementSet, detector().featureSet) : refusal;
}

void Scorer::check(const MeasurementSet& measurementSet, const Job& job) const {
    if (const Message cause = refusal(measurementSet); !cause.empty()) {
        throw Error(cause);
    }
    for (const Message& caveat : detector().caveats(measurementSet.modelIdentity, lexicon_.identity())) {
        job.warn(caveat);
    }
}

std::optional<Example> Scorer::exampleOf(const StoredDocument& document, Key measurementSet) const {
    auto example = loadExample(*project_, document, measurementSet, detector().sources(), lexicon_);
    const Heads& heads = classifierFor(document.content).heads;
    if (example && heads.readStates() && !example->loadStates) {
        example->projectedStates =
            project_->measurements().loadProjectedStates(measurementSet, document.version, heads.identity());
        if (!example->projectedStates) {
            return std::nullopt;
        }
    }
    return example;
}

bool Scorer::canRead(Key version, Key measurementSet) const {
    const MeasurementStore store = project_->measurements();
    if (!detector().classifier.heads.readStates() ||
        store.hasStates(measurementSet, version, stateTablesOf(detector().sources()))) {
        return true;
    }
    const Heads& heads = classifierFor(project_->documents().loadVersion(version).content).heads;
    return store.loadProjectedStates(measurementSet, version, heads.identity()).has_value();
}

void Scorer::score(const StoredDocument& document, Key measurementSet, const Example& example) const {
    const auto fold = stored_.foldOf(document.content);
    TokenScores scores = detector().score(stored_.classifier(fold), example);
    const ScoredPair pair{.document = document,
                          .tokens = example.tokens,
                          .scores = scores.values,
                          .types = scores.types,
                          .comparison = compareFacts(document.content.source, document.content.summary, lexicon_)};
    FlagCurve flags = pair.findingCurve();
    project_->detectors().saveScores(document.version,
                                     {key(), measurementSet, fold, std::move(scores.values), std::move(scores.types),
                                      std::move(flags), expectedErrors(pair)});
}

std::optional<TokenExplainer> Scorer::explainerOf(const DocumentResult& result) const {
    const auto example = result.checked() ? exampleOf(result.document, result.measurementSet.value()) : std::nullopt;
    if (!example) {
        return std::nullopt;
    }
    return TokenExplainer(detector(), classifierFor(result.document.content), *example);
}

bool Scorer::wasTrainedOn(const Document& document) const {
    const LeakageKeys leakageKeys(document);
    const auto& trainedOn = detector().trainedOn;
    const auto isKnown = [&](std::uint64_t key) { return trainedOn.contains(key); };
    return std::ranges::any_of(leakageKeys.ties(), isKnown) && !stored_.foldOf(document);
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
    project.detectors().activate({.detector = detector, .origin = DetectorOrigin::BuiltIn});
    if (const Message weakness = weaknessOf(detector); !weakness.empty()) {
        job.warn(weakness);
    }
}

std::optional<StoredDetector> newerBuiltIn(const Scorer& scorer) {
    auto newer = scorer.stored().origin == DetectorOrigin::BuiltIn ? successorOf(scorer.detector()) : std::nullopt;
    if (!newer) {
        return std::nullopt;
    }
    return StoredDetector{.detector = std::move(*newer), .origin = DetectorOrigin::BuiltIn};
}

Message offerOfNewerBuiltIn() {
    return Message("This RevProbe has a newer built-in detector than the project. `score --upgrade` takes it, and "
                   "probes the pairs again if it must. All decisions stay.");
}

ScoreResult scoreWithNewest(const Project& project, const Job& job) {
    const auto scorer = Scorer::active(project);
    const auto newer = scorer ? newerBuiltIn(*scorer) : std::nullopt;
    if (!newer) {
        return scoreProject(project, job);
    }
    if (!hasSources(requireMeasurements(project), newer->detector.sources())) {
        job.warn(offerOfNewerBuiltIn());
        return scoreProject(project, job);
    }
    ScoreResult result = adoptDetector(project, *newer, job);
    job.warn(Message("A newer built-in detector has taken the place of the project's. Reviewers' decisions stay."));
    return result;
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
        const std::vector<VersionEntry> versions = project.documents().versionsInUse();
        for (std::int64_t done = 0; const VersionEntry& entry : versions) {
            job.report({Message("Scoring"), done++, std::ssize(versions)});
            if (entry.alerts.preventChecking()) {
                result.uncheckable += entry.current ? 1 : 0;
                continue;
            }
            const StoredDocument document = project.documents().loadVersion(entry.version);
            const auto example = scorer.exampleOf(document, measurementSet.key);
            if (example) {
                scorer.score(document, measurementSet.key, *example);
            }
            if (entry.current && example) {
                ++result.scored;
                trainedOn += scorer.wasTrainedOn(document) ? 1 : 0;
            } else if (entry.current) {
                ++result.unprobed;
            }
            if (!example && project.measurements().load(measurementSet.key, entry.version)) {
                result.withoutStates.insert(entry.document);
            }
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
