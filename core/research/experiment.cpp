#include "core/research/experiment.h"

#include "core/base/digest.h"
#include "core/detector/classifiers/catboost_helper.h"
#include "core/evidence/catalogue.h"
#include "core/evidence/feature_sets.h"
#include "core/formats/reader.h"
#include "core/research/baseline_run.h"
#include "core/research/classifier_run.h"
#include "core/workflow/documents/import.h"
#include "core/workflow/labelled.h"
#include "core/workflow/probe.h"
#include "core/workflow/vocabularies.h"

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

std::string hashOf(const LabelledSet& set, const Lexicon& lexicon) {
    std::string all = lexicon.identity();
    for (std::size_t i = 0; i < set.examples.size(); ++i) {
        const Example& example = set.examples[i];
        all += Message("\n%1 %2 %3 %4", set.documents[i].version, example.group, set.inTestSplit[i] ? 1 : 0,
                       example.tokens.size())
                   .text();
        all += example.reviewed ? " reviewed" : "";
        for (const Label& label : *example.document->labels) {
            all += Message(" %1 %2 %3", label.span.start, label.span.end, label.type).text();
        }
    }
    return sha256(all).substr(0, 16);
}

struct Planned {
    RunSettings settings;
    std::function<RunResult(const Job&)> run;
};

/// The part of an experiment that one model has.
class ModelRuns {
public:
    ModelRuns(const Project& project, const Grid& grid, MeasurementSet measurementSet,
              const std::vector<std::vector<Key>>& data, const SourceIds& sources, const Job& job)
        : project_(project), grid_(grid), measurementSet_(std::move(measurementSet)), sets_(data.size()) {
        const Lexicon lexicon = lexiconOf(project);
        for (std::size_t i = 0; i < data.size(); ++i) {
            sets_[i].add({project, measurementSet_.key, data[i]}, sources, lexicon, job);
            if (sets_[i].examples.empty()) {
                throw Error("No pair of the data set \"%1\" could be probed.", grid.data[i].name);
            }
            sets_[i].assignGroups(job);
            hashes_.push_back(hashOf(sets_[i], lexicon));
            tests_.push_back(grid.authorsProtocol ? TestPlan::ofAuthors(sets_[i])
                                                  : TestPlan::bySource(sets_[i], grid.folds, grid.seed));
        }
        for (std::size_t i = 0; i < data.size(); ++i) {
            planBaselines(i);
            planClassifiers(i);
        }
    }

    const MeasurementSet& measurementSet() const { return measurementSet_; }

    std::vector<Planned> planned;
    std::vector<PassRequest> passes;

private:
    RunSettings settingsFor(std::size_t data, const std::string& method) const {
        return {.data = grid_.data[data].name,
                .model = measurementSet_.modelIdentity.model,
                .revision = measurementSet_.modelIdentity.revision,
                .precision = measurementSet_.modelIdentity.precision,
                .method = method,
                .split = keyOf(tests_[data].split),
                .folds = static_cast<int>(tests_[data].rounds.size()),
                .seed = grid_.seed,
                .content = hashes_[data]};
    }

    void planBaselines(std::size_t data) {
        const BaselineRuns runs(project_, measurementSet_, sets_[data], tests_[data], grid_.seed, grid_.samplingPairs);
        std::ranges::copy(runs.requests(grid_.baselines), std::back_inserter(passes));
        for (const std::string& key : grid_.baselines) {
            const Baseline* baseline = findBaseline(key);
            RunSettings settings = settingsFor(data, key);
            if (baseline->slow() && grid_.samplingPairs.value_or(INT32_MAX) < sets_[data].examples.size()) {
                settings.samplingPairs = *grid_.samplingPairs;
            }
            planned.push_back({settings, [=](const Job& job) { return runs.test(*baseline, job); }});
        }
    }

    void add(std::size_t data, RunSettings settings, const TestPlan& test) {
        const bool authors = test.split == TestPlan::Split::Authors;
        settings.split = keyOf(test.split);
        settings.folds = static_cast<int>(test.rounds.size());
        settings.tune = grid_.tune || authors;
        settings.innerFolds = authors ? 0 : grid_.innerFolds;
        TrainingPlan plan = TrainingPlan::forSet(settings.features, measurementSet_.modelIdentity.shape, grid_.seed,
                                                 settings.tune, settings.method);
        plan.mostFolds = grid_.innerFolds;
        std::erase_if(plan.columns,
                      [&](const auto& name) { return keyOf(describeFeature(name).group) == settings.without; });
        planned.push_back({std::move(settings), [this, data, test, plan](const Job& job) {
                               return testClassifier(sets_[data], test, plan, job);
                           }});
    }

    void planClassifiers(std::size_t data) {
        for (const std::string& features : grid_.features) {
            for (const std::string& classifier : grid_.classifiers) {
                RunSettings settings = settingsFor(data, classifier);
                settings.features = features;
                add(data, settings, tests_[data]);
            }
        }
        RunSettings main = settingsFor(data, grid_.classifiers.front());
        main.features = grid_.mainFeatures();
        for (const auto& [group, members] : columnsByGroup(
                 grid_.ablations ? columnsOf(main.features, measurementSet_.modelIdentity.shape) : Columns())) {
            RunSettings settings = main;
            settings.without = keyOf(group);
            add(data, settings, tests_[data]);
        }
        for (const double share : grid_.learningCurve) {
            RunSettings settings = main;
            settings.share = share;
            add(data, settings, tests_[data].thinned(share, grid_.seed));
        }
        for (std::size_t other = 0; grid_.transfer && other < sets_.size(); ++other) {
            if (other != data) {
                RunSettings settings = main;
                settings.trainedOn = grid_.data[other].name;
                settings.content += hashes_[other];
                add(data, settings, TestPlan::across(sets_[other], sets_[data]));
            }
        }
    }

    const Project& project_;
    const Grid& grid_;
    MeasurementSet measurementSet_;
    std::vector<LabelledSet> sets_;
    std::vector<std::string> hashes_;
    std::vector<TestPlan> tests_;
};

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

void fail(Experiment& experiment, const Message& failure, const Job& job) {
    experiment.failures.push_back(failure);
    job.warn(failure);
}

void runPlanned(const Project& project, const std::vector<Planned>& planned, Experiment& experiment, const Job& job) {
    for (std::int64_t done = 0; const auto& [settings, run] : planned) {
        const Job part =
            job.part(Message("Training and testing with %1", settings.modelName()), done++, std::ssize(planned));
        part.report({});
        std::optional<Key> key = project.research().findRun(settings.toJson());
        experiment.alreadyRun += key ? 1 : 0;
        try {
            experiment.runs.push_back(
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
    const std::vector<std::vector<Key>> data = importData(project, grid, job);
    const bool ofThePaper = std::ranges::all_of(grid.features, isPaperSet);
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
            if (std::ranges::count(grid.features, combinedFeatureSet) > 0) {
                ProbeOptions withEncoder = probing;
                withEncoder.featureSet = combinedFeatureSet;
                probeAside(engine, project, withEncoder, job);
                sources.merge(sourcesOfSet(combinedFeatureSet));
            }
            const ModelRuns runs(project, grid, probeAside(engine, project, probing, job), data, sources, job);
            runBaselinePasses(engine, project, runs.measurementSet(), runs.passes, grid.seed, runtime, job);
            runPlanned(project, runs.planned, experiment, job);
        } catch (const Error& error) {
            fail(experiment, Message("The model %1 is left out: %2", name, error.message()), job);
        }
    }
    return experiment;
}

} // namespace revprobe
