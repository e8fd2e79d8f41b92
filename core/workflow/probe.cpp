#include "core/workflow/probe.h"

#include "core/engine/built_in.h"
#include "core/engine/models.h"
#include "core/evidence/feature_sets.h"
#include "core/workflow/examples.h"
#include "core/workflow/measurement_writer.h"

#include <utility>

namespace revprobe {
namespace {

/// The project's detector, if it can score what the instrument measures.
std::optional<Scorer> scorerFor(const Project& project, const ModelIdentity& modelIdentity, Flagging flagging,
                                const Job& job) {
    auto scorer = flagging == Flagging::Never ? std::nullopt : Scorer::active(project);
    const Message refusal = scorer ? scorer->detector().refusal(modelIdentity) : Message();
    const bool replaceable = !scorer || (!refusal.empty() && isBuiltIn(scorer->detector()));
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
    if (request.revision.empty() && (options.model.empty() || options.flagging == Flagging::BuiltInIfAny ||
                                     options.flagging == Flagging::BuiltIn)) {
        const Detector* shipped = shippedDetectorFor(request.name);
        request.revision = shipped != nullptr ? shipped->modelIdentity.revision : std::string();
    }
    return request;
}

ProbeResult probeProject(const Project& project, const ProbeOptions& options, const Job& job,
                         const std::function<void(Key document)>& onSaved) {
    const auto last = project.measurements().last();
    const ProbeOptions settled = settledOptions(project, options);
    const std::string& featureSet = settled.featureSet;
    // "All" meant the paper's sets alone when a run without the others was made.
    const bool allOfThePaper = options.featureSet.empty() && featureSet == allFeatureSets &&
                               last->scope == Scope::Paper && project.measurements().countProbed(last->key) > 0;
    const Scope scope = allOfThePaper ? Scope::Paper : scopeOf(featureSet);
    const PreparedModel model = prepareProbing(settled, scope, job);

    ProbeResult result{identityOf(model)};
    MeasurementWriter recorder(
        project, options.successor ? std::nullopt : scorerFor(project, result.modelIdentity, options.flagging, job),
        options, scope, result, job);
    recorder.onSaved = onSaved;
    const auto missing = recorder.missing();
    const std::vector<Key> originals = recorder.missingVersions();
    if (missing.empty() && originals.empty()) {
        recorder.start(featureSet);
        recorder.finish();
        return result;
    }

    Tokenizer tokenizer = model.tokenizer();
    PairProber prober(model.load(job), std::move(tokenizer), job, recorder.scope());
    recorder.start(featureSet);
    prober.onBatch = [&](std::span<const Prompt>) { recorder.report(); };
    recorder.report();
    for (const std::vector<Key>& siblings : missing) {
        std::shared_ptr<const StoredDocument> document;
        std::vector<PairProber::Summary> summaries;
        for (const Key sibling : siblings) {
            document = std::make_shared<StoredDocument>(project.documents().load(sibling));
            summaries.push_back(recorder.expect(document));
        }
        prober.add(document->content.source, summaries);
    }
    for (const Key version : originals) {
        const auto original = std::make_shared<const StoredDocument>(project.documents().loadVersion(version));
        prober.add(original->content.source, {recorder.expect(original)});
    }
    prober.flush();
    recorder.finish();
    return result;
}

ScoreResult probeAgain(const Project& project, ScoreResult scoring, const EngineOptions& engine, const Job& job) {
    if (scoring.withoutStates.empty()) {
        return scoring;
    }
    const auto count = scoring.withoutStates.size();
    try {
        // Nobody asked for a download.
        if (const ModelRequest model = modelFor(project, {}); !isOnDisk(model)) {
            throw Error("The model %1 is not on this machine.", model.name);
        }
        job.warn(Message("Pairs that are probed again, because their hidden states were not kept: %1.", count));
        const int probed =
            probeProject(project, {.engine = engine, .only = std::exchange(scoring.withoutStates, {})}, job).probed;
        scoring.scored += probed;
        scoring.unprobed -= probed;
    } catch (const Error& error) {
        job.warn(Message("Pairs that have no scores until they are probed again: %1. %2", count, error.message()));
    }
    return scoring;
}

void restoreStatesOfReviewed(const Project& project, EngineOptions engine, const Job& job) {
    const MeasurementSet measurementSet = requireMeasurements(project);
    std::set<Key> versions;
    for (const ReviewState& state : project.reviews().states()) {
        if (state.status >= ReviewStatus::SignedOff) {
            versions.insert(project.reviews().load(state.document).original());
        }
    }
    std::erase_if(versions, [&](Key version) { return project.measurements().hasStates(measurementSet.key, version); });
    if (versions.empty() || !isOnDisk(modelFor(project, {}))) {
        return;
    }
    const PreparedModel model = prepareProbing(settledOptions(project, {.engine = engine}), Scope::Grounded, job);
    if (model.files.revision != measurementSet.modelIdentity.revision) {
        return;
    }
    PairProber prober(model.load(job), model.tokenizer(), job, Scope::Grounded);
    for (std::int64_t done = 0; const Key version : versions) {
        job.report({Message("Probing the reviewed pairs again"), done++, std::ssize(versions)});
        const Document document = project.documents().loadVersion(version).content;
        const auto save = [&, version](const Measurement& measured) {
            project.measurements().save(measurementSet.key, version, measured);
        };
        // Training names what it has to leave out.
        prober.add(document.source, {{document.summary, save, [](const Message&) {}}});
    }
    prober.flush();
}

} // namespace revprobe
