#include "core/workflow/check.h"

#include "core/detector/detector_file.h"
#include "core/workflow/documents/import.h"
#include "core/workflow/vocabularies.h"

namespace revprobe {
namespace {

/// Gives an empty project the options' vocabularies and detector file. Returns how to probe it.
ProbeOptions prepareChecking(const Project& project, const CheckOptions& options, const Job& job) {
    for (const auto& vocabulary : options.vocabularies) {
        addVocabulary(project, vocabulary, job);
    }
    ProbeOptions probing = options.probing;
    probing.keepStates = KeepStates::Never;
    probing.flagging = options.detector.empty() ? Flagging::BuiltIn : Flagging::Required;
    if (!options.detector.empty()) {
        const Detector detector = readDetector(options.detector);
        project.detectors().activate({.detector = detector});
        probing.featureSet = detector.featureSet;
        if (probing.model.empty()) {
            probing.model = detector.modelIdentity.model;
            probing.revision = detector.modelIdentity.revision;
        }
    }
    return probing;
}

} // namespace

PairChecker::PairChecker(const CheckOptions& options, const Job& job) : settings_(Project::inMemory("settings")) {
    // With no pairs, this only chooses the model and the detector, and refuses two that do not fit.
    const ProbeResult chosen = probeProject(engine_, settings_, prepareChecking(settings_, options, job), job);
    scorer_ = Scorer::require(settings_);
    for (const Message& caveat : scorer_->detector().caveats(chosen.modelIdentity, scorer_->lexicon().identity())) {
        job.warn(caveat);
    }
    engine_.prober(scorer_->detector().sources(), job);
}

CheckedPair PairChecker::check(const Document& document, const Job& job) {
    return engine_.check(document, scorer_->detector(), job, scorer_->lexicon());
}

CheckResult checkFiles(const std::vector<std::filesystem::path>& files, const CheckOptions& options, const Job& job) {
    CheckResult result{Project::inMemory(files.at(0))};
    importPairs(result.project, files, OnConflict::Refuse, job, options.reading);
    Engine engine;
    result.probing = probeProject(engine, result.project, prepareChecking(result.project, options, job), job);
    return result;
}

} // namespace revprobe
