#include "core/research/overview.h"

#include "core/engine/models.h"
#include "core/evidence/feature_sets.h"
#include "core/research/baselines/catalogue.h"

#include <charconv>
#include <ranges>

namespace revprobe {

namespace resources {
std::string_view publishedFigures();
} // namespace resources

Overview::Overview(const Experiment& of, Phrasing phrasing) : experiment(of), say(std::move(phrasing)) {
    const Grid& grid = of.grid;
    for (const Grid::DataSet& set : grid.data) {
        if (std::ranges::any_of(of.runs, [&](const ExperimentRun& run) { return run.settings.data == set.name; })) {
            data.push_back(set.name);
        }
    }
    for (const ExperimentRun& run : of.runs) {
        const std::string model = run.settings.modelName();
        if (std::ranges::count(models, model) == 0) {
            models.push_back(model);
            if (std::ranges::any_of(grid.mainModels, [&](const std::string& name) {
                    return RunSettings{.model = resolveModelName(name)}.modelName() == model;
                })) {
                mainModels.push_back(model);
            }
        }
    }
    mainModels = mainModels.empty() ? models : mainModels;
    for (const std::string& key : grid.baselines) {
        methods.push_back({key, {}, findBaseline(key)->title});
    }
    for (const ExperimentRun& run : of.runs) {
        const RunSettings& is = run.settings;
        if (is.isPlain() && (is.isImported() || is.isControl()) &&
            std::ranges::count(grid.features, is.features) == 0 &&
            std::ranges::none_of(
                methods, [&](const Method& each) { return each.key == is.method && each.features == is.features; })) {
            const Message title = is.isBaseline() ? is.methodTitle() : Message("%1, %2", is.methodTitle(), is.features);
            methods.push_back({is.method, is.features, is.isControl() ? say("%1 (control)", title) : say(title)});
        }
    }
    for (const std::string& features : grid.features) {
        for (const std::string& key : grid.classifiers) {
            if (unmaskedSet(features) == unmaskedSet(grid.mainFeatures()) || !isPaperSet(features)) {
                methods.push_back({key, features, say("%1, %2", titleOfClassifier(key), features)});
            }
        }
    }
}

const ExperimentRun* Overview::find(const std::string& dataSet, const std::string& model, const std::string& method,
                                    const std::string& features) const {
    const auto found = std::ranges::find_if(experiment.runs, [&](const ExperimentRun& run) {
        const RunSettings& is = run.settings;
        return is.isPlain() && is.data == dataSet && is.method == method && is.features == features &&
               is.modelName() == model;
    });
    return found == experiment.runs.end() ? nullptr : &*found;
}

const ExperimentRun* Overview::main(const std::string& dataSet, const std::string& model) const {
    return find(dataSet, model, experiment.grid.classifiers.front(), experiment.grid.mainFeatures());
}

std::vector<const ExperimentRun*> Overview::averaged(const std::string& dataSet, const std::string& model,
                                                     const std::string& features) const {
    std::vector<const ExperimentRun*> all;
    std::vector<const ExperimentRun*> ofPaper;
    for (const std::string& classifier : experiment.grid.classifiers) {
        if (const ExperimentRun* run = find(dataSet, model, classifier, features)) {
            (classifier == defaultClassifier || classifier == catBoostClassifier ? ofPaper : all).push_back(run);
        }
    }
    return ofPaper.empty() ? all : ofPaper;
}

std::string Overview::protocol() const {
    std::vector<std::string> splits;
    for (const ExperimentRun& run : experiment.runs) {
        if (const std::string split = say(run.settings.splitTitle());
            run.settings.isPlain() && std::ranges::count(splits, split) == 0) {
            splits.push_back(split);
        }
    }
    std::string all;
    std::ranges::for_each(splits,
                          [&](const std::string& split) { all = all.empty() ? split : say("%1, or %2", all, split); });
    const auto chosen =
        std::ranges::find_if(experiment.runs, [](const ExperimentRun& run) { return !run.settings.choice.empty(); });
    return (chosen == experiment.runs.end() ? "" : say("Features: %1.", chosen->settings.choice) + " ") +
           say("Split: %1; seed %2.", all, experiment.grid.seed) + " " + say(labelsOfRuns(experiment.runs));
}

Experiment latestExperiment(const std::vector<ExperimentRun>& runs) {
    const auto newest = std::ranges::find_if(std::views::reverse(runs), [](const ExperimentRun& run) {
        return run.settings.isPlain() && !run.settings.repeat;
    });
    if (newest.base() == runs.begin()) {
        return {};
    }
    const RunSettings& like = newest->settings;
    Experiment latest{{.data = {},
                       .features = featureSetNames(),
                       .classifiers = classifierNames(),
                       .seed = like.seed,
                       .authorsProtocol = like.split == "authors"}};
    std::map<std::string, std::size_t> placeOfCell;
    std::set<std::string> used;
    for (const ExperimentRun& run : runs) {
        const RunSettings& is = run.settings;
        if ((is.trainedOn.empty() && (is.split != like.split || is.folds != like.folds)) ||
            (is.choice != like.choice && !is.isBaseline() && !is.isControl())) {
            continue;
        }
        if (is.repeat && is.seed != like.seed) {
            latest.repeats.push_back(run);
        }
        if (is.repeat || is.seed != like.seed) {
            continue;
        }
        const std::string cell =
            RunSettings{is.data, is.trainedOn, is.model, {}, {}, is.method, is.features, is.without, is.share}.toJson();
        const auto [place, isNew] = placeOfCell.try_emplace(cell, latest.runs.size());
        (isNew ? latest.runs.emplace_back() : latest.runs[place->second]) = run;
        used.insert({is.method, is.isControl() && !like.isControl() ? "" : is.features});
        if (std::ranges::count(latest.grid.data, is.data, &Grid::DataSet::name) == 0) {
            latest.grid.data.push_back({is.data});
        }
        if (is.samplingPairs > 0) {
            latest.grid.samplingPairs = is.samplingPairs;
        }
    }
    std::ranges::transform(baselines(), std::back_inserter(latest.grid.baselines),
                           [](const Baseline& baseline) { return std::string(baseline.key); });
    for (auto* names : {&latest.grid.baselines, &latest.grid.features, &latest.grid.classifiers}) {
        // An experiment may have been stopped before its first classifier.
        if (names == &latest.grid.baselines || std::ranges::find_first_of(*names, used) != names->end()) {
            std::erase_if(*names, [&](const std::string& name) { return !used.contains(name); });
        }
    }
    return latest;
}

std::vector<std::pair<std::string, float>> rankFeatures(const std::vector<const ExperimentRun*>& runs) {
    std::map<std::string, float> shares;
    for (const ExperimentRun* run : runs) {
        for (const auto& [feature, share] : run->result.importances) {
            shares[feature] += share / static_cast<float>(runs.size());
        }
    }
    std::vector<std::pair<std::string, float>> ranked(shares.begin(), shares.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::string, float>::second);
    return ranked;
}

PublishedFigures publishedFigures(const std::string& data, const std::string& model, const std::string& method,
                                  const std::string& features) {
    const std::string start = "\n" + data + "," + model + "," + method + "," + features + ",";
    std::string_view rest = resources::publishedFigures();
    PublishedFigures figures;
    if (const std::size_t at = rest.find(start); at != std::string_view::npos) {
        rest.remove_prefix(at + start.size());
        for (std::optional<double>* figure : {&figures.f1, &figures.auroc, &figures.auprc}) {
            const std::size_t size = rest.find_first_of(",\n");
            if (size > 0) {
                std::from_chars(&rest.front(), &rest[size], figure->emplace());
            }
            rest.remove_prefix(size + 1);
        }
    }
    return figures;
}

} // namespace revprobe
