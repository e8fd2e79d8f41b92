#include "core/workflow/probe.h"

#include "core/engine/built_in.h"
#include "core/engine/models.h"
#include "core/evidence/decoder/pair_prober.h"
#include "core/evidence/evidence_source.h"
#include "core/evidence/feature_sets.h"
#include "core/workflow/examples.h"
#include "core/workflow/labelled.h"
#include "core/workflow/masking_cost.h"

#include <utility>

namespace revprobe {
namespace {

/// The project's detector, if it can score what the instrument measures.
std::optional<Scorer> scorerFor(const Project& project, const ModelIdentity& modelIdentity, Flagging flagging,
                                const Job& job) {
    auto scorer = flagging == Flagging::Never ? std::nullopt : Scorer::active(project);
    const Message refusal = scorer ? scorer->detector().refusal(modelIdentity) : Message();
    const bool replaceable = !scorer || (!refusal.empty() && scorer->stored().origin == DetectorOrigin::BuiltIn);
    if (replaceable &&
        (flagging == Flagging::BuiltIn || (flagging == Flagging::BuiltInIfAny && builtInDetectorFor(modelIdentity)))) {
        adoptBuiltIn(project, modelIdentity, job);
        return Scorer::active(project);
    }
    if (refusal.empty()) {
        return scorer;
    }
    if (flagging == Flagging::Required) {
        throw Error(refusal);
    }
    job.warn(Message("The project's detector is for the model %1. Its scores stay as they are until you train or "
                     "load one for this model.",
                     scorer->detector().modelIdentity.model));
    return std::nullopt;
}

/// Research keeps the features of any pair, but checking spends no time on one that can get no scores.
bool isForChecking(Flagging flagging) {
    return flagging != Flagging::IfAny && flagging != Flagging::Never;
}

bool takesBuiltIn(Flagging flagging) {
    return flagging == Flagging::BuiltInIfAny || flagging == Flagging::BuiltIn;
}

std::vector<VersionEntry> missingVersions(const Project& project, const MeasurementWriter& writer,
                                          const ProbeOptions& options, ProbeResult& result) {
    std::vector<VersionEntry> missing;
    project.snapshot([&] {
        for (const VersionEntry& entry : project.documents().versionsInUse()) {
            const bool wanted = options.only.empty() || options.only.contains(entry.document);
            const bool uncheckable = entry.alerts.preventChecking();
            result.uncheckable += wanted && entry.current && uncheckable ? 1 : 0;
            if (!writer.lacks(entry)) {
                result.alreadyProbed += entry.current ? 1 : 0;
            } else if (wanted && !(uncheckable && isForChecking(options.flagging))) {
                missing.push_back(entry);
            }
        }
    });
    return missing;
}

using Documents = std::vector<std::shared_ptr<const StoredDocument>>;

/// Takes the versions of the first source off the list. Those that were deleted meanwhile are left out.
Documents takeSiblings(const Project& project, std::span<const VersionEntry>& rest) {
    Documents siblings;
    project.snapshot([&] {
        for (const Key source = rest.front().source; !rest.empty() && rest.front().source == source;
             rest = rest.subspan(1)) {
            if (const Key version = rest.front().version; project.documents().hasVersion(version)) {
                siblings.push_back(std::make_shared<StoredDocument>(project.documents().loadVersion(version)));
            }
        }
    });
    return siblings;
}

/// The summaries of one source go to the decoder together, so that it reads the source once.
void measure(Engine& engine, PairProber& prober, const Project& project, const MeasurementWriter& writer,
             std::span<const VersionEntry> versions, ProbeResult& result, const Job& job,
             const std::function<void(const StoredDocument&)>& onSaved) {
    const auto report = [&, total = std::ssize(versions)] {
        job.report({Message("Checking"), result.probed + result.refused, total});
    };
    const auto save = [&](const StoredDocument& document, Measurement measurement) {
        const int windows = measurement.windows;
        engine.addEncoder(document.content, writer.sources(), measurement, job);
        if (!writer.save(document, std::move(measurement))) {
            return;
        }
        ++result.probed;
        if (windows > 1) {
            job.warn(Message("Document %1: the source is longer than the model's context, and was read in %2 windows.",
                             document.content.id, windows));
        }
        onSaved(document);
    };
    const auto refuse = [&](const StoredDocument& document, const Message& cause) {
        job.warn(Message("Document %1 was not checked: %2.", document.content.id, cause));
        ++result.refused;
    };

    prober.onBatch = [&](std::span<const Prompt>) { report(); };
    report();
    while (!versions.empty()) {
        const Documents siblings = takeSiblings(project, versions);
        std::vector<PairProber::Summary> summaries;
        for (const auto& document : siblings) {
            summaries.push_back({document->content.summary,
                                 [&, document](Measurement measured) { save(*document, std::move(measured)); },
                                 [&, document](const Message& cause) { refuse(*document, cause); }});
        }
        if (!siblings.empty()) {
            prober.add(siblings.front()->content.source, summaries);
        }
    }
    prober.flush();
}

/// Adds to the project's last set, and to no other. Never downloads.
ProbeResult probeAsBefore(Engine& engine, const Project& project, ProbeOptions options, const Job& job) {
    const ModelIdentity last = requireMeasurements(project).modelIdentity;
    for (const ModelRequest& model : modelsFor(project, options)) {
        if (!isOnDisk(model)) {
            throw Error("The model %1 is not on this machine.", model.name);
        }
    }
    engine.chooseAgain(last, options.runtime, job);
    options.precision = parsePrecision(last.precision);
    return probeProject(engine, project, options, job);
}

} // namespace

ModelRequest modelFor(const Project& project, const ProbeOptions& options) {
    const auto last = project.measurements().last();
    ModelRequest request{resolveModelName(options.model), options.revision};
    if (request.name.empty()) {
        request.name = last ? last->modelIdentity.model : defaultModel;
    }
    if (request.revision.empty() && last && last->modelIdentity.model == request.name) {
        request.revision = last->modelIdentity.revision;
    }
    // A built-in detector fits one revision only, whatever the hub's newest is.
    if (request.revision.empty() && (options.model.empty() || takesBuiltIn(options.flagging))) {
        const Detector* shipped = shippedDetectorFor(request.name);
        request.revision = shipped != nullptr ? shipped->modelIdentity.revision : std::string();
    }
    return request;
}

std::string featureSetFor(const Project& project, const ProbeOptions& options) {
    if (!options.featureSet.empty()) {
        return options.featureSet;
    }
    const std::string model = modelFor(project, options).name;
    // The combined set goes with the detector that chose it, and so does not pass to another model.
    if (const auto last = project.measurements().last();
        last && (last->featureSet != combinedFeatureSet || last->modelIdentity.model == model)) {
        return last->featureSet;
    }
    // Checking measures only what its detector reads.
    const Detector* shipped = takesBuiltIn(options.flagging) ? shippedDetectorFor(model) : nullptr;
    return shipped != nullptr ? shipped->featureSet : defaultFeatureSet;
}

std::vector<ModelRequest> modelsFor(const Project& project, const ProbeOptions& options) {
    std::vector models{modelFor(project, options)};
    const std::string model = models.front().name;
    SourceIds sources = sourcesOfSet(featureSetFor(project, options));
    const auto active = Scorer::active(project);
    const Detector* reader = needOwnRows(sources) ? shippedDetectorFor(model) : nullptr;
    if (options.successor) {
        reader = &options.successor->detector;
    } else if (active && active->detector().modelIdentity.model == model) {
        reader = &active->detector();
    }
    if (sources.contains(source_id::encoder) || (reader != nullptr && reader->sources().contains(source_id::encoder))) {
        models.push_back(encoderFor(model));
    }
    return models;
}

ModelIdentity chooseModel(Engine& engine, const Project& project, const ProbeOptions& options, const Job& job) {
    const ModelRequest request = modelFor(project, options);
    RuntimeOptions runtime = options.runtime;
    runtime.precision = options.precision.value_or(Precision::Auto);
    runtime.grounded = needOwnRows(sourcesOfSet(featureSetFor(project, options)));
    if (const auto last = project.measurements().last();
        last && !options.precision && last->modelIdentity.model == request.name) {
        runtime.earlier = parsePrecision(last->modelIdentity.precision);
    }
    return engine.choose(request, runtime, job);
}

ProbeResult probeProject(Engine& engine, const Project& project, const ProbeOptions& options, const Job& job,
                         const std::function<void(Key document)>& onSaved) {
    const std::string featureSet = featureSetFor(project, options);
    ProbeResult result{chooseModel(engine, project, options, job)};
    std::optional<Scorer> scorer;
    std::optional<Scorer> successor;
    if (!options.successor) {
        scorer = scorerFor(project, result.modelIdentity, options.flagging, job);
    } else if (const Message refusal = options.successor->detector.refusal(result.modelIdentity); !refusal.empty()) {
        throw Error(refusal);
    } else {
        successor.emplace(project, *options.successor);
    }

    const SourceIds sources = sourcesOfSet(featureSet);
    const bool hasReader = scorer || successor || options.flagging == Flagging::Never;
    MeasurementWriter writer(project, result.modelIdentity, sources, options.keepStates, scorer,
                             hasReader ? successor : likelyScorer(project, result.modelIdentity, sources));
    const std::vector<VersionEntry> missing = missingVersions(project, writer, options, result);
    // A model that fails to load leaves the project's last run as it was.
    PairProber* prober = missing.empty() ? nullptr : &engine.prober(writer.sources(), job);
    const Key measurementSet = writer.start(featureSet);
    int trainedOn = 0;
    if (prober != nullptr) {
        if (writer.sources().contains(source_id::masked)) {
            job.warn(maskingNotice(*prober, engine.tokenizer(), project, missing, job));
        }
        measure(engine, *prober, project, writer, missing, result, job, [&](const StoredDocument& document) {
            trainedOn += scorer && scorer->wasTrainedOn(document) ? 1 : 0;
            if (onSaved) {
                onSaved(document.key);
            }
        });
    }

    if (successor) {
        adoptDetector(project, successor->stored(), job);
    } else if (scorer && project.detectors().countUnscored(measurementSet) > 0) {
        // Pairs that needed no probing may have no scores yet, or those of another run.
        scoreProject(project, job);
    } else if (scorer && project.measurements().countProbed(measurementSet) > 0) {
        scorer->check(project.measurements().byKey(measurementSet), job);
        warnOfTrainedOn(trainedOn, job);
    }
    if (scorer && !isForChecking(options.flagging) && newerBuiltIn(*scorer)) {
        job.warn(offerOfNewerBuiltIn());
    }
    return result;
}

std::optional<ProbeOptions> probingForBuiltIn(const Project& project) {
    const MeasurementSet last = requireMeasurements(project);
    const auto active = Scorer::active(project);
    auto builtIn = builtInDetectorFor(last.modelIdentity);
    if (!builtIn || (active && !newerBuiltIn(*active)) || hasSources(last, builtIn->sources())) {
        return std::nullopt;
    }
    return ProbeOptions{.featureSet = builtIn->featureSet,
                        .successor = StoredDetector{.detector = *builtIn, .origin = DetectorOrigin::BuiltIn}};
}

ScoreResult probeAgain(Engine& engine, const Project& project, ScoreResult scoring, const RuntimeOptions& runtime,
                       const Job& job) {
    if (scoring.withoutStates.empty()) {
        return scoring;
    }
    const auto count = scoring.withoutStates.size();
    try {
        job.warn(Message("Pairs that are probed again, because their hidden states were not kept: %1.", count));
        probeAsBefore(engine, project, {.runtime = runtime, .only = std::exchange(scoring.withoutStates, {})}, job);
        const int scored = project.detectors().countScored();
        scoring.unprobed = std::max(0, scoring.unprobed - (scored - scoring.scored));
        scoring.scored = scored;
    } catch (const Error& error) {
        job.warn(Message("Pairs that have no scores until they are probed again: %1. %2", count, error.message()));
    }
    return scoring;
}

void restoreStatesOfReviewed(Engine& engine, const Project& project, const RuntimeOptions& runtime, const Job& job) {
    const MeasurementSet last = requireMeasurements(project);
    const std::string featureSet = isPaperSet(last.featureSet) ? allFeatureSets : last.featureSet;
    std::set<Key> documents = documentsWithSignOffs(project);
    std::erase_if(documents, [&](Key document) {
        return project.measurements().hasStates(last.key, project.reviews().load(document).original(),
                                                stateTablesOf(sourcesOfSet(featureSet)));
    });
    if (documents.empty()) {
        return;
    }
    try {
        probeAsBefore(engine, project,
                      {.featureSet = featureSet,
                       .runtime = runtime,
                       .keepStates = KeepStates::Always,
                       .flagging = Flagging::Never,
                       .only = documents},
                      job);
    } catch (const Error& error) {
        job.warn(Message("The reviewed pairs could not be probed again. %1", error.message()));
    }
}

} // namespace revprobe
