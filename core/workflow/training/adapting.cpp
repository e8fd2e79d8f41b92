#include "core/workflow/training/adapting.h"

#include "core/detector/adaptation.h"
#include "core/evaluation/splits.h"
#include "core/workflow/examples.h"
#include "core/workflow/labelled.h"
#include "core/workflow/scorer.h"

namespace revprobe {
namespace {

constexpr int leastErrors = 10;
constexpr int leastSources = 5;

void requireEnough(const Project& project, std::span<const AdaptationExample> examples) {
    std::set<int> sources;
    std::size_t errors = 0;
    for (const AdaptationExample& each : examples) {
        errors += each.example.document->labels->size();
        if (each.example.positives() > 0) {
            sources.insert(each.example.group);
        }
    }
    if (errors < leastErrors || sources.size() < leastSources) {
        throw TooFewErrors(
            "%1: learning needs at least %2 unsupported spans, in signed-off summaries of %3 different notes. "
            "There are %4, in %5. Review more documents first.",
            project.file(), leastErrors, leastSources, errors, sources.size());
    }
}

} // namespace

bool isAdaptable(const Detector& detector) {
    return detector.classifier.heads.readStates() && detector.classifier.booster.classifier() == defaultClassifier;
}

StoredDetector adaptToProject(const Project& project, const StoredDetector& base, int seed, const Job& job) {
    const Scorer scorer(project, base);
    const MeasurementSet measurementSet = requireMeasurements(project);
    scorer.check(measurementSet, job);
    std::vector<AdaptationExample> examples;
    std::vector<const Document*> documents;
    const std::vector<Key> keys = project.documents().all();
    for (std::int64_t done = 0; const Key key : keys) {
        job.report({Message("Reading features"), done++, std::ssize(keys)});
        const LabelledDocument labelled = LabelledDocument::load(project, key);
        const Document& document = labelled.document.content;
        const auto example = document.labels && !labelled.document.alerts.preventChecking() &&
                                     !isTestSplit(document.split) && !scorer.wasTrainedOn(labelled.document)
                                 ? scorer.exampleOf(labelled.document, measurementSet.key)
                                 : std::nullopt;
        const std::vector<int> sure = example ? labelled.sureTokens(example->tokens) : std::vector<int>();
        if (!sure.empty()) {
            const auto [rows, types] = base.detector.classifier.read(base.detector.columns, *example);
            examples.push_back({{.tokens = pickRows(example->tokens, sure),
                                 .features = FeatureTable(),
                                 .labels = pickRows(example->labels, sure),
                                 .document = example->document,
                                 .reviewed = labelled.reviewed},
                                {rows.columns, pickRows(rows.values, sure, rows.columns)},
                                pickRows(types, sure, types.size() / rows.rows())});
            documents.push_back(example->document.get());
        }
    }
    for (std::size_t i = 0; const int group : groupDocuments(documents)) {
        examples[i++].example.group = group;
    }
    requireEnough(project, examples);
    return StoredDetector::of(adapt(base.detector, examples, seed, job), documents);
}

} // namespace revprobe
