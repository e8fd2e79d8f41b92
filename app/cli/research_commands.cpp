#include "app/cli/evaluation_output.h"
#include "core/base/files.h"
#include "core/detector/classifiers/catboost_helper.h"
#include "core/research/baselines/catalogue.h"
#include "core/research/experiment_tables.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace revprobe::cli {
namespace {

std::string describeSplit(const Evaluation& evaluation) {
    switch (evaluation.split) {
    case Evaluation::Split::Folds:
        return "each of " + std::to_string(evaluation.folds) + " folds of the sources";
    case Evaluation::Split::FromFile:
        return "the file's own test split";
    case Evaluation::Split::Authors:
        return "20% of the pairs, by the authors' protocol, which is optimistic";
    default:
        return "20% of the sources";
    }
}

/// The classifier's, over a baseline. Unset if that tested no pair.
Estimate leadOver(const ScoredPairs& baseline, const Evaluation& evaluation, int seed) {
    return baseline.empty() ? Estimate() : Difference::of(evaluation.pairs, baseline, seed).tokens.auprc;
}

Json evaluationToJson(const Evaluation& evaluation, const Arguments& arguments) {
    const int seed = arguments.training.seed;
    Json json = analysisToJson(evaluation.pairs, seed, arguments);
    json.update({{"split", keyOf(evaluation.split)},
                 {"folds", evaluation.folds},
                 {"seed", seed},
                 {"model", evaluation.modelIdentity.model},
                 {"features", evaluation.featureSet},
                 {"feature_count", evaluation.features},
                 {"classifier", arguments.training.classifier},
                 {"optimistic", evaluation.split == Evaluation::Split::Authors},
                 {"twin_auroc", evaluation.twinAuroc ? Json(*evaluation.twinAuroc) : Json()}});
    for (const auto& [key, pairs] : evaluation.baselines) {
        const Estimate lead = leadOver(pairs, evaluation, seed);
        Json& metrics = json["baselines"][key] = toJson(tokenMetrics(pairs));
        metrics["auprc_lead"] = lead.value ? Json(*lead.value) : Json();
        metrics["intervals"] = estimatesToJson(estimateTokens(pairs, seed))["intervals"];
        metrics["intervals"]["auprc_lead"] = lead.interval ? Json(*lead.interval) : Json();
    }
    return json;
}

Table baselinesTable(const Evaluation& evaluation, int seed) {
    Table table{{},
                "The baselines, and the classifier's lead on the same pairs.",
                {"Baseline", "Pairs", "AUPRC", "Chance", "AUROC", "F1", "AUPRC lead"}};
    for (const auto& [key, pairs] : evaluation.baselines) {
        const Metrics tokens = estimateTokens(pairs, seed);
        table.rows.push_back({{findBaseline(key)->title},
                              {std::to_string(pairs.size())},
                              {{}, tokens.auprc},
                              {{}, {tokens.prevalence()}},
                              {{}, {tokens.auroc.value}},
                              {{}, {tokens.f1.value}},
                              {{}, leadOver(pairs, evaluation, seed)}});
    }
    return table;
}

Json runToJson(const ExperimentRun& run) {
    const RunSettings& is = run.settings;
    Json json{{"run", run.key},
              {"data", is.data},
              {"trained_on", is.trainedOn},
              {"model", is.model},
              {"revision", is.revision},
              {"model_precision", is.precision},
              {"method", is.method},
              {"features", is.features},
              {"feature_count", run.result.featureCount},
              {"choice", is.choice},
              {"without", is.without},
              {"share", is.share},
              {"split", is.split},
              {"folds", is.folds},
              {"inner_folds", is.innerFolds},
              {"seed", is.seed},
              {"tune", is.tune},
              {"optimistic", is.split == keyOf(Evaluation::Split::Authors)},
              {"documents", run.result.pairs.size()}};
    json.update(estimatesToJson(run.tokens));
    json.update({{"labels", labelsToJson(run.tokens)}, {"stale", run.stale}});
    return json;
}

Json runsToJson(const std::vector<ExperimentRun>& runs) {
    Json json = Json::array();
    std::ranges::transform(runs, std::back_inserter(json), runToJson);
    return json;
}

void showRun(const ExperimentRun& run, const Arguments& arguments, Console& console) {
    if (!arguments.json) {
        printTable(console, runsTable({run}));
        printAnalysis(console, run.result.pairs, run.settings.seed, arguments);
        return;
    }
    Json json = runToJson(run);
    json.update(analysisToJson(run.result.pairs, run.settings.seed, arguments));
    json["labels"] = labelsToJson(run.tokens);
    json["importances"] = run.result.importances;
    for (const ScoredPair& pair : run.result.pairs) {
        json["tested"].push_back(
            {{"doc", pair.document.content.id}, {"round", pair.fold.value_or(0)}, {"threshold", pair.threshold}});
    }
    console.print(json);
}

void compareRuns(const ExperimentRun& first, const ExperimentRun& second, bool asJson, Console& console) {
    const Difference difference = Difference::of(first.result.pairs, second.result.pairs, first.settings.seed);
    if (asJson) {
        Json metrics = estimatesToJson(difference.tokens);
        metrics["documents"] = difference.pairs;
        console.print({{"first", runToJson(first)}, {"second", runToJson(second)}, {"difference", metrics}});
    } else {
        printTable(console, runsTable({first, second}));
        printTable(console, differenceTable(difference));
    }
}

Grid gridOf(const Arguments& arguments) {
    Grid grid = Grid::read(arguments.grid);
    grid.models = arguments.models.empty() ? grid.models : arguments.models;
    grid.precision = arguments.precision.empty() ? grid.precision : parsePrecision(arguments.precision);
    grid.samplingPairs = arguments.evaluating.samplingPairs ? arguments.evaluating.samplingPairs : grid.samplingPairs;
    if (arguments.masked) {
        grid.setMasked(*arguments.masked);
    }
    if (arguments.evaluating.authorsProtocol) {
        grid.authorsProtocol = true;
        grid.folds.reset();
    }
    if (!arguments.dataSets.empty()) {
        grid.data.clear();
    }
    for (const std::string& given : arguments.dataSets) {
        const std::size_t mark = given.find('=');
        const std::filesystem::path file = given.substr(mark + 1);
        const std::string name = mark == std::string::npos ? file.stem().string() : given.substr(0, mark);
        const auto same = std::ranges::find(grid.data, name, &Grid::DataSet::name);
        (same == grid.data.end() ? grid.data.emplace_back(Grid::DataSet{name}) : *same).files.push_back(file);
    }
    for (const std::string& given : arguments.predictions) {
        const std::size_t mark = given.find('=');
        const std::filesystem::path file = given.substr(mark + 1);
        const std::string name = mark == std::string::npos ? file.stem().string() : given.substr(0, mark);
        std::erase_if(grid.predictions, [&](const Grid::DataSet& each) { return each.name == name; });
        grid.predictions.push_back({name, {file}});
    }
    return grid;
}

} // namespace

void runEvaluate(const Arguments& arguments, Console& console) {
    Engine engine;
    const Evaluation evaluation = evaluateProject(engine, Project::open(arguments.project), arguments.trainOptions(),
                                                  arguments.folds, console.job(), arguments.evaluating);
    if (arguments.json) {
        console.print(evaluationToJson(evaluation, arguments));
        return;
    }
    console.printRow("model", evaluation.modelIdentity.model + ", " + evaluation.modelIdentity.precision);
    console.printRow("features", evaluation.featureSet + " (" + std::to_string(evaluation.features) + ")");
    console.printRow("held out", describeSplit(evaluation));
    printMetrics(console, evaluation.result);
    if (evaluation.twinAuroc) {
        console.printRow("twin AUROC", decimal(*evaluation.twinAuroc));
    }
    console.printRow("classifier", titleOfClassifier(arguments.training.classifier).text());
    printAnalysis(console, evaluation.pairs, arguments.training.seed, arguments);
    if (!evaluation.baselines.empty()) {
        printTable(console, baselinesTable(evaluation, arguments.training.seed));
    }
}

void runExperiment(const Arguments& arguments, Console& console) {
    Engine engine;
    const Grid grid = gridOf(arguments);
    for (const Grid::DataSet& set : grid.data) {
        std::ranges::for_each(set.files, openFile); // A mistyped name should leave no project behind.
    }
    const std::filesystem::path folder =
        arguments.output.empty() ? std::filesystem::path(arguments.project).replace_extension().string() + "-results"
                                 : arguments.output;
    const Project project =
        grid.data.front().files.empty() ? Project::open(arguments.project) : Project::openOrCreate(arguments.project);
    createFolder(folder);
    const Experiment experiment = revprobe::runExperiment(engine, project, grid, arguments.runtime(), console.job());
    if (!experiment.runs.empty()) {
        const std::vector<Table> tables = tablesOf(experiment);
        writeTables(tables, folder);
        writeFigures(experiment, folder);
        if (arguments.json) {
            console.print({{"folder", folder.string()},
                           {"already_run", experiment.alreadyRun},
                           {"runs", runsToJson(experiment.runs)}});
        } else {
            printTable(console, tables.front());
            console.out() << "\nRuns: " << experiment.runs.size() << ", of which the project had "
                          << experiment.alreadyRun << ". The tables and figures are in " << folder.string() << '\n';
        }
    }
    if (!experiment.failures.empty()) {
        throw Error("Parts of the experiment that failed: %1. The warnings above say why.", experiment.failures.size());
    }
}

void runRuns(const Arguments& arguments, Console& console) {
    const Project project = Project::open(arguments.project);
    if (!arguments.output.empty()) {
        checkOutputFile(arguments.output);
        std::vector<ExperimentRun> runs;
        for (const Key key : arguments.runs.empty() ? project.research().runs() : arguments.runs) {
            runs.push_back(ExperimentRun::load(project, key));
        }
        replacePrivateFile(arguments.output, [&](std::ostream& out) { writeTokenScores(runs, out); });
    } else if (arguments.runs.size() == 1) {
        showRun(ExperimentRun::load(project, arguments.runs[0]), arguments, console);
    } else if (arguments.runs.size() == 2) {
        compareRuns(ExperimentRun::load(project, arguments.runs[0]), ExperimentRun::load(project, arguments.runs[1]),
                    arguments.json, console);
    } else if (const std::vector<ExperimentRun> runs = loadRuns(project, console.job()); arguments.json) {
        console.print(runsToJson(runs));
    } else if (runs.empty()) {
        console.out() << "The project has no runs. `revprobe-cli experiment` makes them.\n";
    } else {
        printTable(console, runsTable(runs));
    }
}

void runSetUpCatBoost(const Arguments& /*arguments*/, Console& console) {
    setUpCatBoost(console.job());
    console.out() << "CatBoost is ready.\n";
}

} // namespace revprobe::cli
