#include "core/workflow/research/overview.h"

#include "core/baselines/catalogue.h"
#include "core/features/feature_sets.h"
#include "core/workflow/models.h"

#include <charconv>
#include <ranges>

namespace revprobe {

namespace resources {
std::string_view publishedFigures();
} // namespace resources

Overview::Overview(const Experiment& of, Phrasing phrasing) : experiment(of), say(std::move(phrasing)) {
    const Grid& grid = of.grid;
    for (const Grid::DataSet& set : grid.data) {
        if (std::ranges::any_of(of.trials, [&](const Trial& trial) { return trial.settings.data == set.name; })) {
            data.push_back(set.name);
        }
    }
    for (const Trial& trial : of.trials) {
        const std::string model = trial.settings.modelName();
        if (std::ranges::count(models, model) == 0) {
            models.push_back(model);
            if (std::ranges::any_of(grid.mainModels, [&](const std::string& name) {
                    return TrialSettings{.model = resolveModelName(name)}.modelName() == model;
                })) {
                mainModels.push_back(model);
            }
        }
    }
    mainModels = mainModels.empty() ? models : mainModels;
    for (const std::string& key : grid.baselines) {
        methods.push_back({key, {}, findBaseline(key)->title});
    }
    for (const std::string& features : grid.features) {
        for (const std::string& key : grid.classifiers) {
            if (features == grid.mainFeatures() || scopeOf(features) != Scope::Paper) {
                methods.push_back({key, features, say("%1, %2", titleOfClassifier(key), features)});
            }
        }
    }
}

const Trial* Overview::find(const std::string& dataSet, const std::string& model, const std::string& method,
                            const std::string& features) const {
    const auto found = std::ranges::find_if(experiment.trials, [&](const Trial& trial) {
        const TrialSettings& is = trial.settings;
        return is.isPlain() && is.data == dataSet && is.method == method && is.features == features &&
               is.modelName() == model;
    });
    return found == experiment.trials.end() ? nullptr : &*found;
}

const Trial* Overview::main(const std::string& dataSet, const std::string& model) const {
    return find(dataSet, model, experiment.grid.classifiers.front(), experiment.grid.mainFeatures());
}

std::vector<const Trial*> Overview::averaged(const std::string& dataSet, const std::string& model,
                                             const std::string& features) const {
    std::vector<const Trial*> all;
    std::vector<const Trial*> ofPaper;
    for (const std::string& classifier : experiment.grid.classifiers) {
        if (const Trial* trial = find(dataSet, model, classifier, features)) {
            (classifier == defaultClassifier || classifier == catBoostClassifier ? ofPaper : all).push_back(trial);
        }
    }
    return ofPaper.empty() ? all : ofPaper;
}

std::string Overview::protocol() const {
    std::vector<std::string> splits;
    for (const Trial& trial : experiment.trials) {
        if (const std::string split = say(trial.settings.splitTitle());
            trial.settings.isPlain() && std::ranges::count(splits, split) == 0) {
            splits.push_back(split);
        }
    }
    std::string all;
    std::ranges::for_each(splits,
                          [&](const std::string& split) { all = all.empty() ? split : say("%1, or %2", all, split); });
    return say("Split: %1; seed %2.", all, experiment.grid.seed);
}

Experiment latestExperiment(const std::vector<Trial>& trials) {
    const auto newest = std::ranges::find_if(std::views::reverse(trials), &TrialSettings::isPlain, &Trial::settings);
    if (newest.base() == trials.begin()) {
        return {};
    }
    const TrialSettings& like = newest->settings;
    Experiment latest{{.data = {},
                       .features = featureSetNames(),
                       .classifiers = classifierNames(),
                       .seed = like.seed,
                       .authorsProtocol = like.split == "authors"}};
    std::map<std::string, std::size_t> placeOfCell;
    std::set<std::string> used;
    for (const Trial& trial : trials) {
        const TrialSettings& is = trial.settings;
        if (is.seed != like.seed || (is.trainedOn.empty() && (is.split != like.split || is.folds != like.folds))) {
            continue;
        }
        const std::string cell =
            TrialSettings{is.data, is.trainedOn, is.model, {}, {}, is.method, is.features, is.without, is.share}
                .toJson();
        const auto [place, isNew] = placeOfCell.try_emplace(cell, latest.trials.size());
        (isNew ? latest.trials.emplace_back() : latest.trials[place->second]) = trial;
        used.insert({is.method, is.features});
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

std::vector<std::pair<std::string, float>> rankFeatures(const std::vector<const Trial*>& trials) {
    std::map<std::string, float> shares;
    for (const Trial* trial : trials) {
        for (const auto& [feature, share] : trial->result.importances) {
            shares[feature] += share / static_cast<float>(trials.size());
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
