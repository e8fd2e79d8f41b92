#include "core/workflow/measurement_writer.h"

#include "core/engine/built_in.h"
#include "core/engine/models.h"
#include "core/evidence/feature_sets.h"

#include <utility>

namespace revprobe {
namespace {

constexpr int mostPairsOfSmallProject = 200;

} // namespace

ModelIdentity identityOf(const PreparedModel& model) {
    return {model.files.name,
            model.files.revision,
            std::string(nameOf(model.placement.precision)),
            {model.config.blocks, model.config.heads}};
}

ProbeOptions settledOptions(const Project& project, ProbeOptions options) {
    const auto last = project.measurements().last();
    const ModelRequest model = modelFor(project, options);
    options.model = model.name;
    options.revision = model.revision;
    if (options.featureSet.empty()) {
        options.featureSet = last ? last->featureSet : defaultFeatureSet;
    }
    options.precision =
        options.precision.value_or(last ? parsePrecision(last->modelIdentity.precision) : Precision::Auto);
    return options;
}

PreparedModel prepareProbing(const ProbeOptions& settled, Scope scope, const Job& job) {
    EngineOptions engine = settled.engine;
    engine.precision = settled.precision.value();
    engine.grounded = scope == Scope::Grounded;
    return prepareModel({settled.model, settled.revision}, engine, job);
}

MeasurementWriter::MeasurementWriter(const Project& project, std::optional<Scorer> scorer, const ProbeOptions& options,
                                     Scope asked, ProbeResult& result, const Job& job)
    : project_(project), scorer_(std::move(scorer)), reader_(scorer_), options_(options),
      scope_(scorer_ ? std::max(asked, scopeOf(scorer_->detector().featureSet)) : asked), result_(result), job_(job),
      smallProject_(project.documents().count() <= mostPairsOfSmallProject) {
    if (options.successor) {
        if (const Message refusal = options.successor->refusal(result.modelIdentity); !refusal.empty()) {
            throw Error(refusal);
        }
        reader_.emplace(project, StoredDetector{.detector = *options.successor});
        scope_ = std::max(scope_, scopeOf(options.successor->featureSet));
    } else if (!reader_ && scope_ == Scope::Grounded && options.keepStates != KeepStates::Always) {
        if (auto builtIn = builtInDetectorFor(result.modelIdentity)) {
            reader_.emplace(project, StoredDetector{.detector = std::move(*builtIn)});
        }
    }
}

bool MeasurementWriter::keepsStates(const Document& document) const {
    return options_.keepStates == KeepStates::Auto ? smallProject_ || document.labels
                                                   : options_.keepStates == KeepStates::Always;
}

bool MeasurementWriter::lacks(Key measurementSet, Key version) const {
    if (scope_ == Scope::Paper || project_.measurements().hasStates(measurementSet, version)) {
        return false;
    }
    const StoredDocument stored = project_.documents().loadVersion(version);
    // Being in a small project is no reason to probe a pair again.
    const bool wanted =
        keepsStates(stored.content) && (stored.content.labels || options_.keepStates == KeepStates::Always);
    return wanted || !project_.measurements().hasBlock(measurementSet, version, block::grounded) ||
           (reader_ && !reader_->canRead(stored, measurementSet));
}

std::vector<std::vector<Key>> MeasurementWriter::missing() {
    const auto measurementSet = project_.measurements().find(result_.modelIdentity);
    auto bySource = project_.measurements().missing(measurementSet,
                                                    [&](Key, Key version) { return lacks(*measurementSet, version); });
    result_.alreadyProbed = project_.documents().count();
    for (std::vector<Key>& siblings : bySource) {
        result_.alreadyProbed -= static_cast<int>(siblings.size());
        std::erase_if(siblings, [&](Key key) { return !options_.only.empty() && !options_.only.contains(key); });
        total_ += std::ssize(siblings);
    }
    std::erase(bySource, std::vector<Key>());
    return bySource;
}

std::vector<Key> MeasurementWriter::missingVersions() {
    const auto measurementSet = project_.measurements().find(result_.modelIdentity);
    std::set<Key> versions;
    for (const ReviewState& state : project_.reviews().states()) {
        if (!state.ofCurrentVersion && options_.only.empty()) {
            const DocumentReviews reviews = project_.reviews().load(state.document);
            if (reviews.original() != reviews.current() &&
                (!measurementSet ||
                 !project_.measurements().hasBlock(*measurementSet, reviews.original(), block::paper) ||
                 lacks(*measurementSet, reviews.original()))) {
                versions.insert(reviews.original());
            }
        }
    }
    total_ += std::ssize(versions);
    return {versions.begin(), versions.end()};
}

void MeasurementWriter::start(const std::string& featureSet) {
    measurementSet_ = project_.measurements().use(result_.modelIdentity, featureSet).key;
}

PairProber::Summary MeasurementWriter::expect(const std::shared_ptr<const StoredDocument>& document) {
    return {document->content.summary,
            [this, document](Measurement measurement) { save(*document, std::move(measurement)); },
            [this, document](const Message& cause) {
                job_.warn(Message("Document %1 was not probed: %2.", document->content.id, cause));
                ++result_.refused;
            }};
}

void MeasurementWriter::report() const {
    job_.report({Message("Probing"), result_.probed + result_.refused, total_});
}

void MeasurementWriter::save(const StoredDocument& document, Measurement measurement) {
    const int windows = measurement.windows;
    project_.transaction([&] {
        StateTables dropped =
            keepsStates(document.content) ? StateTables() : std::exchange(measurement.hiddenStates, {});
        project_.measurements().save(measurementSet_, document.version, measurement);
        if (reader_ && !dropped.empty()) {
            measurement.hiddenStates = std::move(dropped);
            reader_->projectStates(document, measurementSet_, std::move(measurement));
        }
        if (scorer_) {
            scorer_->score(document, measurementSet_);
            trainedOn_ += scorer_->wasTrainedOn(document) ? 1 : 0;
        }
    });
    ++result_.probed;
    if (windows > 1) {
        job_.warn(Message("Document %1: the source is longer than the model's context, and was read in %2 windows.",
                          document.content.id, windows));
    }
    if (onSaved) {
        onSaved(document.key);
    }
}

void MeasurementWriter::finish() {
    if (options_.successor) {
        adoptDetector(project_, reader_->stored(), job_);
        return;
    }
    const int probed = project_.measurements().countProbed(measurementSet_);
    if (!scorer_ || probed == 0) {
        return;
    }
    // Pairs that needed no probing may have no scores yet, or those of another run.
    if (project_.detectors().countScoredElsewhere(measurementSet_) > 0 || project_.detectors().countScored() < probed) {
        scoreProject(project_, job_);
    } else {
        scorer_->check(project_.measurements().last().value(), job_);
        warnOfTrainedOn(trainedOn_, job_);
    }
}

} // namespace revprobe
