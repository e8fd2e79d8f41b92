#include "core/research/comparison_tables.h"

#include "core/evaluation/spread.h"

#include <cmath>

namespace revprobe {
namespace {

using Row = std::vector<Table::Cell>;

/// Calls `add` with the first cells of a row, for each plain run of Table 1's methods.
void forEachMethod(const Overview& all, const std::function<void(Row, const ExperimentRun&)>& add) {
    for (const std::string& data : all.data) {
        for (const std::string& model : all.mainModels) {
            for (const auto& [key, features, title] : all.methods) {
                if (const ExperimentRun* run = all.find(data, model, key, features)) {
                    add({{data}, {model}, {title}}, *run);
                }
            }
        }
    }
}

void addMeanAndSpread(Row& row, const std::map<int, const ExperimentRun*>& bySeed, Estimate Metrics::* metric) {
    std::vector<double> values;
    for (const auto& [seed, run] : bySeed) {
        if (const auto value = (run->tokens.*metric).value) {
            values.push_back(*value);
        }
    }
    if (values.size() < 2) {
        row.resize(row.size() + 2);
        return;
    }
    const auto [mean, variance] = Spread::of(values);
    row.insert(row.end(), {{{}, {mean}}, {{}, {std::sqrt(variance)}}});
}

} // namespace

Metrics gain(const ExperimentRun* run, const ExperimentRun* over) {
    if (run == nullptr || over == nullptr || sharedWith(run->result.pairs, over->result.pairs).empty()) {
        return {};
    }
    return Difference::of(run->result.pairs, over->result.pairs, run->settings.seed).tokens;
}

Table pairedTable(const Overview& all) {
    const Grid& grid = all.experiment.grid;
    Table table{"table-1-paired",
                all.say("The lead of %1 on %2 over each other method, on the pairs that both tested.",
                        titleOfClassifier(grid.classifiers.front()), grid.mainFeatures()),
                {all.say("Data"), all.say("Model"), all.say("Method"), all.say("AUPRC lead"), all.say("AUROC lead")}};
    forEachMethod(all, [&](Row row, const ExperimentRun& run) {
        if (const ExperimentRun* main = all.main(run.settings.data, run.settings.modelName());
            main != nullptr && main != &run) {
            const Metrics lead = gain(main, &run);
            row.insert(row.end(), {{{}, lead.auprc}, {{}, lead.auroc}});
            table.rows.push_back(std::move(row));
        }
    });
    return table;
}

Table seedsTable(const Overview& all) {
    Table table{
        "seeds",
        all.say("The mean and the standard deviation over seeds, which choose the split and the training's draws."),
        {all.say("Data"), all.say("Model"), all.say("Method"), all.say("Seeds")}};
    for (const char* metric : {"AUPRC", "AUROC", "F1"}) {
        table.header.insert(table.header.end(), {metric, all.say("%1 deviation", metric)});
    }
    forEachMethod(all, [&](Row row, const ExperimentRun& run) {
        std::map<int, const ExperimentRun*> bySeed{{run.settings.seed, &run}};
        for (const ExperimentRun& repeat : all.experiment.repeats) {
            RunSettings settings = repeat.settings;
            settings.seed = run.settings.seed;
            settings.repeat = false;
            if (settings.toJson() == run.settings.toJson()) {
                bySeed.emplace(repeat.settings.seed, &repeat);
            }
        }
        if (bySeed.size() > 1) {
            row.push_back({std::to_string(bySeed.size())});
            for (const auto metric : {&Metrics::auprc, &Metrics::auroc, &Metrics::f1}) {
                addMeanAndSpread(row, bySeed, metric);
            }
            table.rows.push_back(std::move(row));
        }
    });
    return table;
}

} // namespace revprobe
