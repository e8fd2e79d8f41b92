#include "core/research/experiment.h"

#include "core/detector/classifiers/catboost_helper.h"
#include "core/evidence/feature_sets.h"
#include "core/research/model_runs.h"
#include "core/workflow/documents/import.h"
#include "core/workflow/labelled.h"
#include "core/workflow/probe.h"

namespace revprobe {
namespace {

/// The labelled documents of each data set, in its files' order.
std::vector<std::vector<Key>> importData(const Project& project, const Grid& grid, const Job& job) {
    std::vector<std::vector<Key>> all;
    for (const auto& [name, files] : grid.data) {
        std::vector<Key>& keys = all.emplace_back(
            files.empty() ? project.documents().all() : importPairs(project, files, OnConflict::Refuse, job).documents);
        std::set<Key> seen;
        std::erase_if(keys, [&](Key key) {
            return !seen.insert(key).second || !LabelledDocument::load(project, key).document.content.labels;
        });
        if (keys.empty()) {
            throw Error("%1: the data set \"%2\" has no labelled pair.", files.empty() ? project.file() : files[0],
                        name);
        }
    }
    return all;
}

/// Other commands go on from the project's last run, so it is put back however probing ends.
MeasurementSet probeAside(Engine& engine, const Project& project, const ProbeOptions& options, const Job& job) {
    const std::optional<MeasurementSet> last = project.measurements().last();
    const auto restore = [&] {
        if (last) {
            project.measurements().use(last->modelIdentity, last->featureSet);
        }
    };
    try {
        const ModelIdentity modelIdentity = probeProject(engine, project, options, job).modelIdentity;
        restore();
        return {project.measurements().find(modelIdentity).value(), modelIdentity};
    } catch (...) {
        restore();
        throw;
    }
}

std::vector<Grid> gridsBySeed(const Grid& grid) {
    std::vector<Grid> grids{grid};
    for (const int seed : grid.moreSeeds) {
        Grid& repeat = grids.emplace_back(grid);
        repeat.seed = seed;
        repeat.repeat = true;
        repeat.ablations = repeat.transfer = false;
        repeat.learningCurve.clear();
    }
    return grids;
}

void fail(Experiment& experiment, const Message& failure, const Job& job) {
    experiment.failures.push_back(failure);
    job.warn(failure);
}

void runPlanned(const Project& project, const std::vector<PlannedRun>& planned, Experiment& experiment,
                std::vector<ExperimentRun>& into, const Job& job) {
    for (std::int64_t done = 0; const auto& [settings, run] : planned) {
        const Job part =
            job.part(Message("Training and testing with %1", settings.modelName()), done++, std::ssize(planned));
        part.report({});
        std::optional<Key> key = project.research().findRun(settings.toJson());
        experiment.alreadyRun += key && &into == &experiment.runs ? 1 : 0;
        try {
            into.push_back(
                ExperimentRun::load(project, key ? *key : ExperimentRun::save(project, settings, run(part))));
        } catch (const Error& error) {
            const Message method = settings.isPlain() ? settings.methodTitle()
                                                      : Message("%1, %2", settings.methodTitle(), settings.variant());
            fail(experiment,
                 Message("A run is left out (%1, %2, %3): %4", settings.data, settings.modelName(), method,
                         error.message()),
                 job);
        }
    }
}

} // namespace

Experiment runExperiment(Engine& engine, const Project& project, const Grid& grid, const RuntimeOptions& runtime,
                         const Job& job) {
    if (std::ranges::count(grid.classifiers, catBoostClassifier) > 0) {
        requireCatBoost();
    }
    std::set<std::string> names;
    for (const std::string& model : grid.models) {
        const std::filesystem::path folder = (std::filesystem::path(model) / "").parent_path();
        if (const std::string name = RunSettings{.model = folder.string()}.modelName(); !names.insert(name).second) {
            throw Error("Two of the models would both be called \"%1\" in the tables. Rename or leave out one.", name);
        }
    }
    const OwnInputs inputs = OwnInputs::read(grid);
    const std::vector<std::vector<Key>> data = importData(project, grid, job);
    const bool ofThePaper = !grid.controls && std::ranges::all_of(grid.features, isPaperSet);
    ProbeOptions probing{.featureSet = ofThePaper ? grid.mainFeatures() : defaultFeatureSet,
                         .precision = grid.precision,
                         .runtime = runtime,
                         .flagging = Flagging::Never};
    for (const std::vector<Key>& keys : data) {
        probing.only.insert(keys.begin(), keys.end());
    }
    Experiment experiment{grid};
    for (const std::string& model : grid.models.empty() ? std::vector<std::string>(1) : grid.models) {
        probing.model = model;
        const std::string name = modelFor(project, probing).name;
        try {
            SourceIds sources = sourcesOfSet(probing.featureSet);
            for (const std::string& set : grid.features) {
                if (SourceIds needed = sourcesOfSet(set); !std::ranges::includes(sources, needed)) {
                    ProbeOptions further = probing;
                    further.featureSet = set;
                    probeAside(engine, project, further, job);
                    sources.merge(needed);
                }
            }
            const MeasurementSet measured = probeAside(engine, project, probing, job);
            for (const Grid& seeded : gridsBySeed(grid)) {
                const ModelRuns runs(project, seeded, inputs, measured, data, sources, job);
                runBaselinePasses(engine, project, measured, runs.passes, seeded.seed, runtime, job);
                runPlanned(project, runs.planned, experiment, seeded.repeat ? experiment.repeats : experiment.runs,
                           job);
            }
        } catch (const Error& error) {
            fail(experiment, Message("The model %1 is left out: %2", name, error.message()), job);
        }
    }
    return experiment;
}

} // namespace revprobe
