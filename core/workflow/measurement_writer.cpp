#include "core/workflow/measurement_writer.h"

#include "core/engine/built_in.h"
#include "core/evidence/evidence_source.h"

namespace revprobe {

namespace {

constexpr int mostPairsOfSmallProject = 200;

} // namespace

MeasurementWriter::MeasurementWriter(const Project& project, ModelIdentity model, SourceIds sources,
                                     KeepStates keepStates, std::optional<Scorer> scorer, std::optional<Scorer> reader)
    : project_(project), model_(std::move(model)), sources_(std::move(sources)), keepStates_(keepStates),
      scorer_(std::move(scorer)), reader_(std::move(reader)),
      smallProject_(project.documents().count() <= mostPairsOfSmallProject),
      measurementSet_(project.measurements().find(model_)) {
    if (!reader_) {
        reader_ = scorer_;
    }
    if (reader_) {
        sources_.merge(reader_->detector().sources());
    }
}

std::optional<Scorer> likelyScorer(const Project& project, const ModelIdentity& model, const SourceIds& sources) {
    auto builtIn = needOwnRows(sources) ? builtInDetectorFor(model) : std::nullopt;
    if (!builtIn) {
        return std::nullopt;
    }
    return Scorer(project, {.detector = std::move(*builtIn)});
}

bool MeasurementWriter::keepsStates(bool annotated) const {
    if (keepStates_ == KeepStates::Auto) {
        return smallProject_ || annotated;
    }
    return keepStates_ == KeepStates::Always;
}

bool MeasurementWriter::lacks(const VersionEntry& entry) const {
    const MeasurementStore store = project_.measurements();
    if (!measurementSet_ || !store.hasBlocks(*measurementSet_, entry.version, modelBlocksOf(sources_))) {
        return true;
    }
    if (store.hasStates(*measurementSet_, entry.version, stateTablesOf(sources_))) {
        return false;
    }
    // Being in a small project is no reason to probe a pair again.
    const bool wanted = keepStates_ == KeepStates::Always || (keepStates_ == KeepStates::Auto && entry.annotated);
    return wanted || (reader_ && !reader_->canRead(entry.version, *measurementSet_));
}

Key MeasurementWriter::start(const std::string& featureSet) {
    measurementSet_ = project_.measurements().use(model_, featureSet).key;
    return *measurementSet_;
}

bool MeasurementWriter::save(const StoredDocument& document, Measurement measurement) const {
    const Key set = measurementSet_.value();
    const MeasurementStore store = project_.measurements();
    std::optional<Example> example;
    if (reader_) {
        example = Example::of(document.content, measurement, reader_->detector().sources(), reader_->lexicon());
    }
    const bool dropsStates = !keepsStates(document.content.labels.has_value());
    if (dropsStates) {
        measurement.hiddenStates.clear();
    }

    bool saved = false;
    project_.transaction([&] {
        saved = project_.documents().hasVersion(document.version);
        if (!saved) {
            return;
        }
        store.save(set, document.version, measurement);
        if (example && dropsStates && reader_->detector().classifier.heads.readStates()) {
            const Heads& heads = reader_->classifierFor(document.content).heads;
            example->projectedStates = heads.projectStates(*example);
            store.saveProjectedStates(set, document.version, heads.identity(), *example->projectedStates);
        }
        if (scorer_ && !document.alerts.preventChecking()) {
            scorer_->score(document, set, *example);
        }
    });
    return saved;
}

} // namespace revprobe
