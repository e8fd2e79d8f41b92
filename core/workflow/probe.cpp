#include "core/workflow/probe.h"

#include "core/features/feature_sets.h"
#include "core/probe/pair_prober.h"
#include "core/workflow/models.h"
#include "core/workflow/scorer.h"

namespace revprobe {
namespace {

/// The active detector, if it can score the run.
std::optional<Scorer> scorerFor(const Project& project, const Run& run, const Job& job) {
    auto scorer = Scorer::active(project);
    if (scorer && !scorer->detector().refusal(run.instrument).empty()) {
        job.warn(Message("The project's detector is for the model %1. Its scores stay as they are until you train or "
                         "load one for this model.",
                         scorer->detector().instrument.model));
        return std::nullopt;
    }
    return scorer;
}

/// Saves results as the prober delivers them.
class Recorder {
public:
    Recorder(const Project& project, Run run, ProbeResult& result, const Job& job, std::function<void(Key)> onSaved)
        : project_(project), run_(std::move(run)), scorer_(scorerFor(project, run_, job)), result_(result), job_(job),
          onSaved_(std::move(onSaved)), total_(project.documents().count() - result.alreadyProbed) {}

    void finish() const {
        if (scorer_ && project_.detectors().countScoredElsewhere(run_.key) > 0) {
            // Back at an earlier run, whose pairs needed no probing.
            scoreProject(project_, job_);
        } else if (scorer_) {
            scorer_->check(run_, job_);
            warnOfFlattery(flattered_, job_);
        }
    }

    PairProber::Summary expect(const std::shared_ptr<const StoredDocument>& document) {
        return {document->content.summary,
                [this, document](const Measurement& measurement) { save(*document, measurement); },
                [this, document](const Message& cause) {
                    job_.warn(Message("Document %1 was not probed: %2.", document->content.id, cause));
                    ++result_.refused;
                }};
    }

    void report() const { job_.report({Message("Probing"), result_.probed + result_.refused, total_}); }

private:
    void save(const StoredDocument& document, const Measurement& measurement) {
        project_.transaction([&] {
            project_.runs().save(run_.key, document.version, measurement);
            if (scorer_) {
                scorer_->score(document, run_.key);
                flattered_ += scorer_->flatters(document) ? 1 : 0;
            }
        });
        ++result_.probed;
        if (measurement.windows > 1) {
            job_.warn(Message("Document %1: the source is longer than the model's context, and was read in %2 windows.",
                              document.content.id, measurement.windows));
        }
        if (onSaved_) {
            onSaved_(document.key);
        }
    }

    const Project& project_;
    Run run_;
    std::optional<Scorer> scorer_;
    ProbeResult& result_;
    const Job& job_;
    std::function<void(Key)> onSaved_;
    int total_;
    int flattered_ = 0;
};

} // namespace

ModelRequest modelFor(const Project& project, const ProbeOptions& options) {
    const auto last = project.runs().last();
    ModelRequest request{resolveModelName(options.model), options.revision};
    if (request.name.empty()) {
        request.name = last ? last->instrument.model : defaultModel;
    }
    if (request.revision.empty() && last && last->instrument.model == request.name) {
        request.revision = last->instrument.revision;
    }
    return request;
}

ProbeResult probeProject(const Project& project, const ProbeOptions& options, const Job& job,
                         const std::function<void(Key document)>& onSaved) {
    const auto last = project.runs().last();
    const std::string featureSet = !options.featureSet.empty() ? options.featureSet
                                   : last                      ? last->featureSet
                                                               : defaultFeatureSet;
    EngineOptions engine = options.engine;
    engine.precision = options.precision.value_or(last ? parsePrecision(last->instrument.precision) : Precision::Auto);
    const PreparedModel model = prepareModel(modelFor(project, options), engine, job);

    ProbeResult result{{model.files.name,
                        model.files.revision,
                        std::string(nameOf(model.placement.precision)),
                        {model.config.blocks, model.config.heads}}};
    const auto key = project.runs().find(result.instrument);
    const auto missing = project.runs().missing(key);
    result.alreadyProbed = key ? project.runs().countProbed(*key) : 0;
    if (missing.empty()) {
        Recorder(project, project.runs().use(result.instrument, featureSet), result, job, onSaved).finish();
        return result;
    }

    Tokenizer tokenizer = model.tokenizer();
    PairProber prober(model.load(job), std::move(tokenizer), job);
    Recorder recorder(project, project.runs().use(result.instrument, featureSet), result, job, onSaved);
    prober.onBatch = [&](std::span<const Passage>) { recorder.report(); };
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
    prober.flush();
    recorder.finish();
    return result;
}

} // namespace revprobe
