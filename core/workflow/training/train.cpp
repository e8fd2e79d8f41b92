#include "core/workflow/training/train.h"

#include "core/engine/built_in.h"
#include "core/evidence/feature_sets.h"
#include "core/workflow/examples.h"
#include "core/workflow/labelled.h"
#include "core/workflow/scorer.h"
#include "core/workflow/training/adapting.h"
#include "core/workflow/training/assess.h"

#include <algorithm>

namespace revprobe {
namespace {

/// A smaller lead in AUPRC is no reason to give up thresholds that far more pairs have set.
constexpr double leastLead = 0.01;
/// With fewer labelled errors, heads that start from nothing are not worth trying.
constexpr int errorsToStartAnew = 200;

/// The model's built-in detector, unless the options or the last run ask for one that starts from nothing.
std::optional<StoredDetector> startingPoint(const Project& project, const TrainOptions& options) {
    const MeasurementSet last = requireMeasurements(project);
    const bool ownDesign = !options.featureSet.empty() || options.withCorpus || options.tune ||
                           options.classifier != defaultClassifier || isPaperSet(last.featureSet);
    auto builtIn = ownDesign ? std::nullopt : builtInDetectorFor(last.modelIdentity);
    if (!builtIn || !isAdaptable(*builtIn)) {
        return std::nullopt;
    }
    if (const Message missing = missingSources(project, last, builtIn->featureSet); !missing.empty()) {
        throw Error(missing);
    }
    return StoredDetector{.detector = std::move(*builtIn), .origin = DetectorOrigin::BuiltIn};
}

/// The labelled pairs that may choose between detectors: new to the built-in one, and outside the test split.
std::vector<Key> pairsToChooseOn(const Project& project, const StoredDetector& builtIn) {
    const Scorer scorer(project, builtIn);
    std::vector<Key> keys = project.documents().all();
    std::erase_if(keys, [&](Key key) {
        const Document pair = LabelledDocument::load(project, key).document.content;
        return !pair.labels || isTestSplit(pair.split) || scorer.wasTrainedOn(pair);
    });
    return keys;
}

StoredDetector improveOn(Engine& engine, const Project& project, StoredDetector builtIn, const TrainOptions& options,
                         const Job& job) {
    StoredDetector trained;
    try {
        trained = adaptToProject(project, builtIn, options.seed, job);
    } catch (const TooFewErrors&) {
        job.warn(Message("The built-in detector stays: too few of the labelled errors are new to it to learn from. To "
                         "train from nothing, name a feature set."));
        return builtIn;
    }
    const std::vector<Key> keys = pairsToChooseOn(project, builtIn);
    const auto auprcOf = [&](const StoredDetector& detector) {
        return assessDetector(project, detector, keys, {.onProgress = job.onProgress, .stop = job.stop})
            .tokens.auprc.value.value_or(0);
    };
    const double before = auprcOf(builtIn);
    double after = auprcOf(trained);
    if (trained.detector.trainingData.errors - builtIn.detector.trainingData.errors >= errorsToStartAnew) {
        StoredDetector anew = trainDetector(engine, project, options, job);
        if (const double own = auprcOf(anew); own > after) {
            trained = std::move(anew);
            after = own;
        }
    }
    const bool better = after >= before + leastLead;
    job.warn(Message(better
                         ? translatable("On your held-out pairs, AUPRC rose from %1 with the built-in detector to %2.")
                         : translatable("The built-in detector stays. On your held-out pairs its AUPRC is %1, and "
                                        "learning from your labels gave %2."),
                     formatDecimal(before, 3), formatDecimal(after, 3)));
    if (better) {
        return trained;
    }
    return builtIn;
}

} // namespace

StoredDetector trainDetector(Engine& engine, const Project& project, const TrainOptions& options, const Job& job) {
    const MeasurementSet last = requireMeasurements(project);
    if (const SourceIds sources = sourcesOfSet(featureSetFor(last, options.featureSet));
        needOwnRows(sources) && hasSources(last, sources)) {
        restoreStatesOfReviewed(engine, project, options.runtime, job);
    }
    StoredDetector stored = TrainingSet(engine, project, options, job).train(job);
    if (stored.detector.trainingData.judgedOnCorpus) {
        job.warn(Message(
            "Your pairs hold too few labelled errors to stand alone, so the thresholds and the out-of-fold results "
            "are mostly those of the fictional corpus."));
    }
    return stored;
}

Detector trainProject(Engine& engine, const Project& project, const TrainOptions& options, const Job& job) {
    auto builtIn = startingPoint(project, options);
    const StoredDetector stored = builtIn ? improveOn(engine, project, std::move(*builtIn), options, job)
                                          : trainDetector(engine, project, options, job);
    probeAgain(engine, project, adoptDetector(project, stored, job), options.runtime, job);
    return stored.detector;
}

Detector trainOnCorpus(Engine& engine, ProbeOptions probing, const TrainOptions& options, const Job& job) {
    const ModelRequest request = modelFor(Project::inMemory({}), probing);
    probing.model = request.name;
    probing.revision = request.revision;
    probing.precision = probing.precision.value_or(Precision::Auto);
    Detector detector = TrainingSet(engine, probing, options, job).train(job).detector;
    const LocalModel files = fetchModel({request.name, detector.modelIdentity.revision}, job);
    if (const std::string hash = fetchModel({files.folder.string()}, job).revision; hash != files.revision) {
        detector.sameWeights.push_back(hash);
    }
    return detector;
}

} // namespace revprobe
