#include "core/workflow/training/learn.h"

#include "core/workflow/examples.h"
#include "core/workflow/labelled.h"
#include "core/workflow/training/adapting.h"
#include "core/workflow/training/assess.h"

#include <algorithm>

namespace revprobe {
namespace {

/// The detector from elsewhere that the active one is, or was adapted from.
std::optional<StoredDetector> baseOf(const Project& project, const Scorer& active) {
    const Heads& heads = active.detector().classifier.heads;
    for (const Key key : isAdaptable(active.detector()) ? project.detectors().trainedElsewhere() : std::vector<Key>()) {
        if (StoredDetector base = project.detectors().load(key);
            base.detector.classifier.heads.identity() == heads.identity()) {
            return base;
        }
    }
    return std::nullopt;
}

} // namespace

Retraining learnFromReviews(Engine& engine, const Project& project, const TrainOptions& options, const Job& job) {
    std::vector<Key> signedOff;
    std::ranges::copy_if(documentsWithSignOffs(project), std::back_inserter(signedOff),
                         [&](Key document) { return project.reviews().load(document).conclusion().has_value(); });
    if (signedOff.empty()) {
        throw Error("%1: no document is signed off, so there is nothing to learn from.", project.file());
    }
    const auto active = Scorer::active(project);
    const bool fits = active && active->refusal(requireMeasurements(project)).empty();
    const auto base = fits && !options.withCorpus ? baseOf(project, *active) : std::nullopt;
    Retraining retraining{base ? adaptToProject(project, *base, options.seed, job)
                               : trainDetector(engine, project, options, job),
                          base.has_value()};
    retraining.after = assessDetector(project, retraining.detector, signedOff, job);
    retraining.after.name = "After";
    if (fits) {
        retraining.before =
            assessDetector(project, active->stored(), signedOff, {.onProgress = job.onProgress, .stop = job.stop});
        retraining.before->name = "Before";
    }
    return retraining;
}

} // namespace revprobe
