#include "core/research/model_runs.h"

#include "core/base/digest.h"
#include "core/evidence/feature_sets.h"
#include "core/research/baseline_run.h"
#include "core/research/classifier_run.h"
#include "core/research/feature_choice.h"
#include "core/workflow/vocabularies.h"

namespace revprobe {
namespace {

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

std::string choiceOf(const Grid& grid) {
    std::string choice;
    for (const std::string& group : grid.groups) {
        choice += (choice.empty() ? "only " : "+") + group;
    }
    for (const std::filesystem::path& file : {grid.extraFeatures, grid.entities}) {
        if (!file.empty()) {
            choice += (choice.empty() ? "with " : ", with ") + file.filename().string();
        }
    }
    return choice;
}

} // namespace

OwnInputs OwnInputs::read(const Grid& grid) {
    OwnInputs inputs;
    for (const auto& [name, files] : grid.predictions) {
        inputs.predictions.push_back(Predictions::read(files.front()));
    }
    if (!grid.extraFeatures.empty()) {
        inputs.extra = ExtraFeatures::read(grid.extraFeatures);
    }
    if (!grid.entities.empty()) {
        inputs.entities = TaggedEntities::read(grid.entities);
    }
    return inputs;
}

ModelRuns::ModelRuns(const Project& project, const Grid& grid, const OwnInputs& inputs, MeasurementSet measurementSet,
                     const std::vector<std::vector<Key>>& data, const SourceIds& sources, const Job& job)
    : project_(project), grid_(grid), inputs_(inputs), measurementSet_(std::move(measurementSet)), sets_(data.size()) {
    const Lexicon lexicon = lexiconOf(project);
    for (std::size_t i = 0; i < data.size(); ++i) {
        sets_[i].add({project, measurementSet_.key, data[i]}, sources, lexicon, job);
        if (sets_[i].examples.empty()) {
            throw Error("No pair of the data set \"%1\" could be probed.", grid.data[i].name);
        }
        if (inputs.extra) {
            std::ranges::for_each(sets_[i].examples, [&](Example& example) { inputs.extra->addTo(example); });
        }
        if (inputs.entities) {
            std::ranges::for_each(sets_[i].examples, [&](Example& example) { inputs.entities->applyTo(example); });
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

RunSettings ModelRuns::settingsFor(std::size_t data, const std::string& method) const {
    return {.data = grid_.data[data].name,
            .model = measurementSet_.modelIdentity.model,
            .revision = measurementSet_.modelIdentity.revision,
            .precision = measurementSet_.modelIdentity.precision,
            .method = method,
            .split = keyOf(tests_[data].split),
            .folds = static_cast<int>(tests_[data].rounds.size()),
            .seed = grid_.seed,
            .repeat = grid_.repeat,
            .content = hashes_[data]};
}

void ModelRuns::planBaselines(std::size_t data) {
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
    for (std::size_t index = 0; const Predictions& predictions : inputs_.predictions) {
        RunSettings settings = settingsFor(data, std::string(importedPrefix) + grid_.predictions[index++].name);
        settings.content += predictions.identity();
        planned.push_back({settings, [runs, &predictions](const Job& /*job*/) {
                               return runs.test([&](const Example& example) { return predictions.scoresOf(example); });
                           }});
    }
    if (grid_.controls) {
        planned.push_back({settingsFor(data, wordMatchingMethod), [runs](const Job& /*job*/) {
                               return runs.test([](const Example& example) {
                                   const auto missing = example.features.column(wordMatchingFeature);
                                   return std::vector(missing.begin(), missing.end());
                               });
                           }});
    }
}

void ModelRuns::add(std::size_t data, RunSettings settings, const TestPlan& test) {
    const bool authors = test.split == TestPlan::Split::Authors;
    settings.split = keyOf(test.split);
    settings.folds = static_cast<int>(test.rounds.size());
    settings.tune = grid_.tune || authors;
    settings.innerFolds = authors ? 0 : grid_.innerFolds;
    TrainingPlan plan = TrainingPlan::forSet(settings.features, measurementSet_.modelIdentity.shape, grid_.seed,
                                             settings.tune, settings.method);
    plan.mostFolds = grid_.innerFolds;
    settings.content += inputs_.entities ? inputs_.entities->identity() : "";
    if (!settings.isControl()) {
        settings.choice = choiceOf(grid_);
        if (inputs_.extra) {
            settings.content += inputs_.extra->identity();
            addColumns(plan, inputs_.extra->columns());
        }
        if (!grid_.groups.empty()) {
            keepGroups(plan, grid_.groups);
        }
    }
    if (std::erase_if(plan.columns,
                      [&](const auto& name) { return keyOf(describeFeature(name).group) == settings.without; }) == 0 &&
        !settings.without.empty()) {
        return;
    }
    planned.push_back({std::move(settings), [this, data, test, plan](const Job& job) {
                           return testClassifier(sets_[data], test, plan, job);
                       }});
}

void ModelRuns::planClassifiers(std::size_t data) {
    if (grid_.controls && std::ranges::count(grid_.features, sourceBlindSet) == 0) {
        RunSettings blind = settingsFor(data, grid_.classifiers.front());
        blind.features = sourceBlindSet;
        add(data, blind, tests_[data]);
    }
    for (const std::string& features : grid_.features) {
        for (const std::string& classifier : grid_.classifiers) {
            RunSettings settings = settingsFor(data, classifier);
            settings.features = features;
            add(data, settings, tests_[data]);
        }
    }
    RunSettings main = settingsFor(data, grid_.classifiers.front());
    main.features = grid_.mainFeatures();
    Columns ablated = grid_.ablations ? columnsOf(main.features, measurementSet_.modelIdentity.shape) : Columns();
    if (grid_.ablations && inputs_.extra) {
        ablated.push_back(inputs_.extra->columns().front());
    }
    for (const auto& [group, members] : columnsByGroup(ablated)) {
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

} // namespace revprobe
