#include "core/workflow/training/assess.h"

#include "core/detector/detector_file.h"
#include "core/engine/built_in.h"
#include "core/workflow/examples.h"
#include "core/workflow/export/export.h"
#include "core/workflow/labelled.h"
#include "core/workflow/scorer.h"

#include <algorithm>

namespace revprobe {

Assessment assessDetector(const Project& project, const StoredDetector& detector, const Job& job) {
    return assessDetector(project, detector, project.documents().all(), job);
}

Assessment assessDetector(const Project& project, const StoredDetector& detector, std::span<const Key> keys,
                          const Job& job) {
    const Scorer scorer(project, detector);
    const MeasurementSet measurementSet = requireMeasurements(project);
    scorer.check(measurementSet, job);
    std::vector<ScoredPair> pairs;
    int trainedOn = 0;
    int unprobed = 0;
    for (std::int64_t done = 0; const Key key : keys) {
        job.report({Message("Scoring"), done++, std::ssize(keys)});
        const LabelledDocument labelled = LabelledDocument::load(project, key);
        const StoredDocument& document = labelled.document;
        if (!document.content.labels || document.alerts.preventChecking()) {
            continue;
        }
        if (scorer.wasTrainedOn(document)) {
            ++trainedOn;
        } else if (const auto example = scorer.exampleOf(document, measurementSet.key)) {
            ScoredPair pair =
                example->scoredAs(scorer.detector().score(scorer.classifierFor(document.content), *example));
            pair.unsure = labelled.unsure;
            pair.reviewed = labelled.reviewed;
            pairs.push_back(pair.withoutUnsure());
        } else {
            ++unprobed;
        }
    }
    if (trainedOn > 0) {
        job.warn(Message("Documents that are left out because the detector trained on their source or summary: %1.",
                         trainedOn));
    }
    if (unprobed > 0) {
        job.warn(Message("Labelled documents that are left out because they are not probed: %1.", unprobed));
    }
    if (pairs.empty()) {
        throw Error("%1: no probed document is both labelled and new to the detector.", project.file());
    }
    return assess(pairs, scorer.detector().namedThresholds());
}

StoredDetector detectorOf(const Project& project) {
    const auto active = project.detectors().active();
    return active ? project.detectors().load(*active)
                  : StoredDetector{.detector = requireBuiltInDetector(requireMeasurements(project).modelIdentity),
                                   .origin = DetectorOrigin::BuiltIn};
}

void recordAssessment(const std::filesystem::path& detectorFile, const Assessment& assessment) {
    Detector detector = readDetector(detectorFile);
    const auto known = std::ranges::find(detector.tests, assessment.name, &Assessment::name);
    (known == detector.tests.end() ? detector.tests.emplace_back() : *known) = assessment;
    saveDetector(detector, detectorFile);
}

} // namespace revprobe
