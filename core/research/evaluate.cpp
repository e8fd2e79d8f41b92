#include "core/research/evaluate.h"

#include "core/research/baseline_run.h"
#include "core/research/classifier_run.h"

namespace revprobe {

Evaluation evaluateProject(Engine& engine, const Project& project, const TrainOptions& options,
                           std::optional<int> folds, const Job& job, const EvaluateOptions& more) {
    TrainOptions training = options;
    training.tune = options.tune || more.authorsProtocol;
    const TrainingSet material(engine, project, training, job);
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
    runBaselinePasses(engine, project, measurementSet, baselines.requests(more.baselines), options.seed,
                      options.runtime, job);
    for (const std::string& key : more.baselines) {
        evaluation.baselines.emplace_back(key, baselines.test(*findBaseline(key), job).pairs);
    }

    evaluation.pairs = testClassifier(set, test, material.plan, job).pairs;
    evaluation.result = tokenMetrics(evaluation.pairs);
    evaluation.twinAuroc = twinAuroc(evaluation.pairs);
    return evaluation;
}

} // namespace revprobe
