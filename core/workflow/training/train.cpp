#include "core/workflow/training/train.h"

#include "core/detector/training.h"
#include "core/engine/built_in.h"
#include "core/evidence/feature_sets.h"
#include "core/research/baseline_run.h"
#include "core/research/classifier_run.h"
#include "core/workflow/examples.h"
#include "core/workflow/scorer.h"
#include "core/workflow/training/training_corpus.h"
#include "core/workflow/vocabularies.h"

#include <algorithm>

namespace revprobe {
namespace {

/// The labelled pairs of a project, of the corpus, or of both, and how to train on them.
struct Material {
    ModelIdentity modelIdentity;
    std::string featureSet;
    Lexicon lexicon = Lexicon::builtIn();
    std::optional<ProbedCorpus> corpus;
    TrainingPlan plan;
    LabelledSet set;

    Material(const Project& project, const TrainOptions& options, const Job& job) : lexicon(lexiconOf(project)) {
        const MeasurementSet measurementSet = requireMeasurements(project);
        modelIdentity = measurementSet.modelIdentity;
        featureSet = featureSetFor(measurementSet, options.featureSet);
        if (const Message missing = missingScope(project, measurementSet, featureSet); !missing.empty()) {
            throw Error(missing);
        }
        add({project, measurementSet.key, project.documents().all()}, modelIdentity.shape, options, job);
        if (set.examples.empty() && set.leftOut > 0 && scopeOf(featureSet) == Scope::Grounded) {
            throw Error(
                "%1: training needs the labelled pairs' hidden states, and the project has none. Probe it again.",
                project.file());
        }
        if (set.examples.empty() && !options.withCorpus) {
            throw Error("%1: no probed document is labelled. Import pairs that have a \"labels\" key, and probe them.",
                        project.file());
        }
        if (options.withCorpus) {
            addCorpus({modelIdentity.model,
                       modelIdentity.revision,
                       {},
                       parsePrecision(modelIdentity.precision),
                       options.engine},
                      options, job);
        }
        finish(options, job);
    }

    Material(const ProbeOptions& probing, const TrainOptions& options, const Job& job)
        : featureSet(options.featureSet.empty() ? defaultFeatureSet : options.featureSet) {
        addCorpus(probing, options, job);
        modelIdentity = corpus->measurementSet.modelIdentity;
        finish(options, job);
    }

    void addCorpus(const ProbeOptions& probing, const TrainOptions& options, const Job& job) {
        corpus = ProbedCorpus::prepare(probing, options.corpusPairs, job);
        // A pair that the user has too counts once, with the user's labels.
        std::set<std::pair<std::uint64_t, std::uint64_t>> own;
        for (const StoredDocument& document : set.documents) {
            const LeakageKeys leakageKeys(document.content);
            own.emplace(leakageKeys.source, leakageKeys.summary);
        }
        std::erase_if(corpus->documents, [&](Key key) {
            const LeakageKeys leakageKeys(corpus->project.documents().load(key).content);
            return own.contains({leakageKeys.source, leakageKeys.summary});
        });
        add({corpus->project, corpus->measurementSet.key, corpus->documents, true},
            corpus->measurementSet.modelIdentity.shape, options, job);
    }

    void add(LabelledSet::Origin origin, const LayerPlan& shape, const TrainOptions& options, const Job& job) {
        origin.memoryLimit = options.engine.memoryLimit;
        origin.trainedColumns = columnsOf(featureSet, shape).size();
        set.add(origin, scopeOf(featureSet), lexicon, job);
    }

    void finish(const TrainOptions& options, const Job& job) {
        set.assignGroups(job);
        plan = TrainingPlan::forSet(featureSet, modelIdentity.shape, options.seed, options.tune, options.classifier);
    }

    StoredDetector train(const Job& job) const {
        Examples examples;
        for (std::size_t i = 0; i < set.examples.size(); ++i) {
            if (!set.inTestSplit[i]) {
                examples.push_back(&set.examples[i]);
            }
        }
        if (const std::size_t heldOut = set.examples.size() - examples.size(); heldOut > 0) {
            job.warn(Message("Documents of the test split, which training leaves out: %1.", heldOut));
        }
        std::vector<const Document*> documents;
        std::ranges::transform(examples, std::back_inserter(documents),
                               [](const Example* each) { return each->document.get(); });
        StoredDetector stored = StoredDetector::of(revprobe::train(examples, plan, job), documents);
        stored.detector.modelIdentity = modelIdentity;
        stored.detector.lexicon = lexicon.identity();
        stored.detector.featureSet = featureSet;
        return stored;
    }
};

} // namespace

StoredDetector trainDetector(const Project& project, const TrainOptions& options, const Job& job) {
    if (const MeasurementSet measurementSet = requireMeasurements(project);
        std::min(measurementSet.scope, scopeOf(featureSetFor(measurementSet, options.featureSet))) == Scope::Grounded) {
        restoreStatesOfReviewed(project, options.engine, job);
    }
    StoredDetector stored = Material(project, options, job).train(job);
    if (stored.detector.trainingData.judgedOnCorpus) {
        job.warn(Message(
            "Your pairs hold too few labelled errors to stand alone, so the thresholds and the out-of-fold results "
            "are mostly those of the fictional corpus."));
    }
    return stored;
}

Detector trainProject(const Project& project, const TrainOptions& options, const Job& job) {
    const StoredDetector stored = trainDetector(project, options, job);
    probeAgain(project, adoptDetector(project, stored, job), options.engine, job);
    return stored.detector;
}

Detector trainOnCorpus(ProbeOptions probing, const TrainOptions& options, const Job& job) {
    const ModelRequest request = modelFor(Project::inMemory({}), probing);
    probing.model = request.name;
    probing.revision = request.revision;
    probing.precision = probing.precision.value_or(Precision::Auto);
    Detector detector = Material(probing, options, job).train(job).detector;
    const LocalModel files = fetchModel({request.name, detector.modelIdentity.revision}, job);
    if (const std::string hash = fetchModel({files.folder.string()}, job).revision; hash != files.revision) {
        detector.sameWeights.push_back(hash);
    }
    return detector;
}

Evaluation evaluateProject(const Project& project, const TrainOptions& options, std::optional<int> folds,
                           const Job& job, const EvaluateOptions& more) {
    TrainOptions training = options;
    training.tune = options.tune || more.authorsProtocol;
    const Material material(project, training, job);
    const LabelledSet& set = material.set;
    if (std::ranges::all_of(set.examples, &Example::fromCorpus)) {
        throw Error("%1: no probed document is labelled, so there is nothing to test on.", project.file());
    }
    const TestPlan test =
        more.authorsProtocol ? TestPlan::ofAuthors(set) : TestPlan::bySource(set, folds, options.seed);
    Evaluation evaluation{.split = test.split,
                          .folds = static_cast<int>(test.rounds.size()),
                          .featureSet = material.featureSet,
                          .features = static_cast<int>(material.plan.columns.size()),
                          .modelIdentity = material.modelIdentity};
    const MeasurementSet measurementSet = requireMeasurements(project);
    const BaselineRuns baselines(project, measurementSet, set, test, options.seed, more.samplingPairs);
    runBaselinePasses(project, measurementSet, baselines.requests(more.baselines), options.seed, options.engine, job);
    for (const std::string& key : more.baselines) {
        evaluation.baselines.emplace_back(key, baselines.test(*findBaseline(key), job).pairs);
    }

    evaluation.pairs = testClassifier(set, test, material.plan, job).pairs;
    evaluation.result = heldOutResultOf(evaluation.pairs);
    std::vector<AssessedPair> tested;
    for (const TestedPair& pair : evaluation.pairs) {
        tested.push_back({pair.document.get(), pair.tokens, {pair.scores}});
    }
    evaluation.twinAuroc = twinAuroc(tested);
    return evaluation;
}

} // namespace revprobe
