#include "core/workflow/training/training_set.h"

#include "core/evidence/evidence_source.h"
#include "core/evidence/feature_sets.h"
#include "core/formats/reader.h"
#include "core/workflow/vocabularies.h"

namespace revprobe {

TrainingSet::TrainingSet(Engine& engine, const Project& project, const TrainOptions& options, const Job& job)
    : lexicon_(lexiconOf(project)) {
    const MeasurementSet last = requireMeasurements(project);
    modelIdentity = last.modelIdentity;
    featureSet = featureSetFor(last, options.featureSet);
    if (const Message missing = missingSources(project, last, featureSet); !missing.empty()) {
        throw Error(missing);
    }
    add({project, last.key, project.documents().all()}, modelIdentity.shape, options, job);
    if (set.examples.empty() && set.leftOut > 0 && !isPaperSet(featureSet)) {
        throw Error("%1: training needs the labelled pairs' hidden states, and the project has none. Probe it again.",
                    project.file());
    }
    if (set.examples.empty() && !options.withCorpus) {
        throw Error("%1: no probed document is labelled. Import pairs that have a \"labels\" key, and probe them.",
                    project.file());
    }
    if (options.withCorpus) {
        addCorpus(
            engine,
            {modelIdentity.model, modelIdentity.revision, {}, parsePrecision(modelIdentity.precision), options.runtime},
            options, job);
    }
    finish(options, job);
}

TrainingSet::TrainingSet(Engine& engine, const ProbeOptions& probing, const TrainOptions& options, const Job& job)
    : featureSet(options.featureSet.empty() ? defaultFeatureSet : options.featureSet) {
    addCorpus(engine, probing, options, job);
    modelIdentity = corpus_->measurementSet.modelIdentity;
    finish(options, job);
}

void TrainingSet::addCorpus(Engine& engine, ProbeOptions probing, const TrainOptions& options, const Job& job) {
    std::vector<Document> pairs = trainingCorpus(options.corpusPairs);
    for (const std::filesystem::path& file : options.outsideFiles) {
        for (Record& record : readCorpus(file)) {
            outsideIds_.insert(record.document.id);
            pairs.push_back(std::move(record.document));
        }
    }
    credit_ = options.credit;
    probing.featureSet = featureSet;
    ProbedCorpus& corpus = corpus_.emplace(ProbedCorpus::prepare(engine, probing, pairs, job));
    // Training has better use for the memory.
    engine.unload();
    // A pair that the user has too counts once, with the user's labels.
    std::set<std::pair<std::uint64_t, std::uint64_t>> own;
    for (const StoredDocument& document : set.documents) {
        const LeakageKeys keys(document.content);
        own.emplace(keys.source, keys.summary);
    }
    std::erase_if(corpus.documents, [&](Key key) {
        const LeakageKeys keys(corpus.project.documents().load(key).content);
        return own.contains({keys.source, keys.summary});
    });
    add({corpus.project, corpus.measurementSet.key, corpus.documents, true}, corpus.measurementSet.modelIdentity.shape,
        options, job);
}

void TrainingSet::add(LabelledSet::Origin origin, const LayerPlan& shape, const TrainOptions& options, const Job& job) {
    origin.memoryLimit = options.runtime.memoryLimit;
    origin.trainedColumns = columnsOf(featureSet, shape).size();
    set.add(origin, sourcesOfSet(featureSet), lexicon_, job);
}

void TrainingSet::finish(const TrainOptions& options, const Job& job) {
    set.assignGroups(job);
    plan = TrainingPlan::forSet(featureSet, modelIdentity.shape, options.seed, options.tune, options.classifier);
}

StoredDetector TrainingSet::train(const Job& job) const {
    Examples examples;
    std::vector<const Document*> documents;
    for (std::size_t i = 0; i < set.examples.size(); ++i) {
        if (!set.inTestSplit[i]) {
            examples.push_back(&set.examples[i]);
            documents.push_back(set.examples[i].document.get());
        }
    }
    if (const std::size_t heldOut = set.examples.size() - examples.size(); heldOut > 0) {
        job.warn(Message("Documents of the test split, which training leaves out: %1.", heldOut));
    }
    StoredDetector stored = StoredDetector::of(revprobe::train(examples, plan, job), documents);
    stored.detector.modelIdentity = modelIdentity;
    stored.detector.lexicon = lexicon_.identity();
    stored.detector.featureSet = featureSet;
    stored.detector.trainingData.outsidePairs = static_cast<int>(
        std::ranges::count_if(documents, [&](const Document* document) { return outsideIds_.contains(document->id); }));
    stored.detector.trainingData.credit = credit_;
    for (const std::string& id : sourcesOfSet(featureSet)) {
        stored.detector.sourceVersions[id] = findEvidenceSource(id)->version;
    }
    return stored;
}

} // namespace revprobe
