#include "core/workflow/check.h"

#include "core/detector/detector_file.h"
#include "core/workflow/documents/import.h"
#include "core/workflow/vocabularies.h"

namespace revprobe {

CheckResult checkFiles(const std::vector<std::filesystem::path>& files, const CheckOptions& options, const Job& job) {
    CheckResult result{Project::inMemory(files.at(0))};
    importPairs(result.project, files, false, job, options.reading);
    for (const auto& vocabulary : options.vocabularies) {
        addVocabulary(result.project, vocabulary, job);
    }
    ProbeOptions probing = options.probing;
    probing.keepStates = KeepStates::Never;
    probing.flagging = options.detector.empty() ? Flagging::BuiltIn : Flagging::Required;
    if (!options.detector.empty()) {
        const Detector detector = readDetector(options.detector);
        result.project.detectors().activate({.detector = detector});
        probing.featureSet = detector.featureSet;
        if (probing.model.empty()) {
            probing.model = detector.modelIdentity.model;
            probing.revision = detector.modelIdentity.revision;
        }
    }
    result.probing = probeProject(result.project, probing, job);
    return result;
}

} // namespace revprobe
