#include "core/workflow/training/train.h"

#include "core/engine/built_in.h"
#include "core/evidence/feature_sets.h"
#include "core/workflow/examples.h"
#include "core/workflow/scorer.h"

#include <algorithm>

namespace revprobe {

StoredDetector trainDetector(Engine& engine, const Project& project, const TrainOptions& options, const Job& job) {
    const MeasurementSet last = requireMeasurements(project);
    if (const SourceIds sources = sourcesOfSet(featureSetFor(last, options.featureSet));
        sources.contains(source_id::grounded) && hasSources(last, sources)) {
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
    const StoredDetector stored = trainDetector(engine, project, options, job);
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
