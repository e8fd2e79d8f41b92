#include "core/workflow/train.h"

#include "core/corpus/lexicon.h"
#include "core/detector/training.h"
#include "core/features/feature_sets.h"
#include "core/workflow/examples.h"
#include "core/workflow/scorer.h"

#include <algorithm>

namespace revprobe {
namespace {

struct Material {
    Run run;
    std::string featureSet;
    TrainingPlan plan;
    LabelledSet set;

    Material(const Project& project, const TrainOptions& options, const Job& job)
        : run(requireRun(project)), featureSet(featureSetFor(run, options.featureSet)),
          plan{columnsOf(featureSet, run.instrument.shape), options.seed},
          set(LabelledSet::load(project, run.key, job)) {
        if (set.examples.empty()) {
            throw Error("%1: no probed document is labelled. Import pairs that have a \"labels\" key, and probe them.",
                        project.file());
        }
        if (options.tune) {
            plan.candidates.assign(paperSettings.begin(), paperSettings.end());
        }
    }
};

} // namespace

Detector trainProject(const Project& project, const TrainOptions& options, const Job& job) {
    const Material material(project, options, job);
    Examples examples;
    std::vector<const StoredDocument*> documents;
    for (std::size_t i = 0; i < material.set.examples.size(); ++i) {
        if (!material.set.inTestSplit[i]) {
            examples.push_back(&material.set.examples[i]);
            documents.push_back(&material.set.documents[i]);
        }
    }
    if (const std::size_t heldOut = material.set.examples.size() - examples.size(); heldOut > 0) {
        job.warn(Message("Documents of the test split, which training leaves out: %1.", heldOut));
    }

    Training training = train(examples, material.plan, job);
    StoredDetector stored{.detector = std::move(training.detector), .folds = std::move(training.folds)};
    stored.detector.instrument = material.run.instrument;
    stored.detector.lexicon = Lexicon::builtIn().identity();
    stored.detector.featureSet = material.featureSet;
    for (std::size_t i = 0; i < documents.size(); ++i) {
        const Kinship kinship(documents[i]->content);
        for (const std::uint64_t tie : kinship.ties()) {
            stored.foldOfKin.emplace(tie, training.foldOf[i]);
        }
        stored.detector.trainedOn.insert({kinship.source, kinship.summary});
    }
    adoptDetector(project, stored, job);
    return stored.detector;
}

Evaluation evaluateProject(const Project& project, const TrainOptions& options, std::optional<int> folds,
                           const Job& job) {
    const Material material(project, options, job);
    Examples examples;
    for (const Example& example : material.set.examples) {
        examples.push_back(&example);
    }
    Evaluation evaluation{.split = folds ? Evaluation::Split::Folds : Evaluation::Split::Fifth,
                          .folds = folds.value_or(1),
                          .featureSet = material.featureSet,
                          .features = static_cast<int>(material.plan.columns.size()),
                          .instrument = material.run.instrument};
    std::vector<int> foldOf;
    if (!folds && std::ranges::count(material.set.inTestSplit, true) > 0) {
        evaluation.split = Evaluation::Split::FromFile;
        std::ranges::transform(material.set.inTestSplit, std::back_inserter(foldOf),
                               [](bool test) { return test ? 0 : 1; });
    } else {
        foldOf = foldsByGroup(examples, folds.value_or(defaultFolds(examples)), options.seed);
    }
    evaluation.result = crossValidate(examples, foldOf, evaluation.folds, material.plan, job);
    return evaluation;
}

} // namespace revprobe
