#include "core/research/experiment_tables.h"

#include "core/base/files.h"
#include "core/evidence/catalogue.h"
#include "core/evidence/feature_sets.h"
#include "core/research/baselines/catalogue.h"
#include "core/research/comparison_tables.h"

namespace revprobe {
namespace {

using Cell = Table::Cell;
using Row = std::vector<Cell>;

constexpr const char* learningCurve = "learning-curve";
constexpr const char* intervalNote = translatable("In parentheses: 95% intervals by bootstrap over sources.");

Cell figure(const Estimate& estimate, std::optional<double> published = {}) {
    return {{}, estimate, published};
}

Cell bare(const Estimate& estimate, std::optional<double> published = {}) {
    return figure({estimate.value}, published);
}

/// The pairs that the slow baselines took; null if they took all.
const ScoredPairs* sampledPairs(const Overview& all, const std::string& data, const std::string& model) {
    for (const auto& method : all.methods) {
        if (const ExperimentRun* run = all.find(data, model, method.key, method.features);
            run != nullptr && run->settings.samplingPairs > 0) {
            return &run->result.pairs;
        }
    }
    return nullptr;
}

/// With `sampled`, every method is measured on the slow baselines' pairs. Else those baselines are, alone.
Table methodsTable(const Overview& all, bool sampled) {
    Table table{sampled ? "table-1-sampled" : "table-1",
                all.say(sampled ? translatable("Table 1. Every method on the pairs that the sampling baselines took.")
                                : translatable("Table 1. Token-level results of each method.")),
                {all.say("Method")}};
    for (const auto& method : all.methods) {
        table.rows.push_back({{method.title}});
    }
    table.rows.push_back({{all.say("Chance")}});
    bool partial = false;
    for (const std::string& data : all.data) {
        for (const std::string& model : all.mainModels) {
            for (const char* metric : {"AUROC", "AUPRC"}) {
                table.header.push_back(all.say("%1, %2: %3", data, model, metric));
            }
            const ScoredPairs* only = sampled ? sampledPairs(all, data, model) : nullptr;
            Estimate chance;
            for (std::size_t row = 0; const auto& [key, features, title] : all.methods) {
                const ExperimentRun* run = all.find(data, model, key, features);
                const Metrics tokens = run == nullptr ? Metrics()
                                       : only == nullptr
                                           ? run->tokens
                                           : estimateTokens(sharedWith(run->result.pairs, *only), run->settings.seed);
                if (run != nullptr && !sampled && run->settings.samplingPairs > 0) {
                    partial = true;
                    table.rows[row][0].text = all.say("%1 (sampled pairs)", title);
                } else if (run != nullptr) {
                    chance.value = tokens.prevalence();
                }
                const PublishedFigures paper =
                    sampled ? PublishedFigures() : publishedFigures(data, model, key, features);
                table.rows[row].push_back(bare(tokens.auroc, paper.auroc));
                table.rows[row++].push_back(figure(tokens.auprc, paper.auprc));
            }
            table.rows.back().insert(table.rows.back().end(), {figure({0.5}), figure(chance)});
        }
    }
    if (partial) {
        table.caption += " " + all.say("The sampling baselines took %1 pairs of each set, whose chance is another.",
                                       *all.experiment.grid.samplingPairs);
    }
    return table;
}

Table bestTable(const Overview& all) {
    Table table{
        "table-2",
        all.say(
            "Table 2. The best AUPRC of each model, over classifiers and feature sets. As in the paper, the best is "
            "picked on the test pairs, which flatters it."),
        {all.say("Model")}};
    table.header.insert(table.header.end(), all.data.begin(), all.data.end());
    for (const std::string& model : all.models) {
        Row& row = table.rows.emplace_back(Row{{model}});
        for (const std::string& data : all.data) {
            Estimate best;
            for (const auto& [key, is, result, tokens, stale] : all.experiment.runs) {
                if (is.isPlain() && !is.isBaseline() && !is.isControl() && is.data == data && is.modelName() == model &&
                    tokens.auprc.value > best.value) {
                    best = tokens.auprc;
                }
            }
            row.push_back(figure(best, publishedFigures(data, model, "best", {}).auprc));
        }
    }
    for (const auto& [key, features, title] : all.methods) {
        for (const std::string& model :
             RunSettings{.method = key, .features = features}.isControl() ? all.models : std::vector<std::string>()) {
            Row& row = table.rows.emplace_back(Row{{all.say("%1: %2", model, title)}});
            for (const std::string& data : all.data) {
                const ExperimentRun* run = all.find(data, model, key, features);
                row.push_back(figure(run != nullptr ? run->tokens.auprc : Estimate()));
            }
        }
    }
    return table;
}

Table modelTable(const Overview& all, const std::string& model, int number) {
    Table table{"table-" + std::to_string(number),
                all.say("Table %1. All feature sets and classifiers with %2.", number, model),
                {all.say("Data"), all.say("Features"), all.say("Classifier"), all.say("F1"), all.say("AUROC"),
                 all.say("AUPRC"), all.say("Chance")}};
    for (const auto& [key, is, result, tokens, stale] : all.experiment.runs) {
        if (is.isPlain() && (!is.isBaseline() || is.isControl()) && is.modelName() == model) {
            const PublishedFigures paper = publishedFigures(is.data, model, is.method, is.features);
            table.rows.push_back(
                {{is.data},
                 {is.isBaseline() ? std::string() : all.say("%1 (%2)", is.features, result.featureCount)},
                 {all.say(is.methodTitle())},
                 figure(tokens.f1, paper.f1),
                 bare(tokens.auroc, paper.auroc),
                 figure(tokens.auprc, paper.auprc),
                 figure({tokens.prevalence()})});
        }
    }
    return table;
}

Cell rankOf(const ExperimentRun& run, const std::function<bool(const std::string&)>& wanted) {
    const auto ranked = rankFeatures({&run});
    const auto found = std::ranges::find_if(ranked, [&](const auto& each) { return wanted(each.first); });
    return {found == ranked.end() ? "" : std::to_string(found - ranked.begin() + 1)};
}

/// The name of the baseline over which a run has the smallest lead, and that lead.
Row nearestBaseline(const Overview& all, const ExperimentRun& main, bool sampled) {
    Row cells(2);
    for (const auto& [key, features, title] : all.methods) {
        const ExperimentRun* other = all.find(main.settings.data, main.settings.modelName(), key, {});
        const bool counts =
            other != nullptr && findBaseline(key) != nullptr && (other->settings.samplingPairs > 0) == sampled;
        if (const Estimate lead = gain(&main, counts ? other : nullptr).auprc;
            lead.value && (!cells[1].estimate.value || lead.value < cells[1].estimate.value)) {
            cells = {{title}, figure(lead)};
        }
    }
    return cells;
}

Table claimsTable(const Overview& all) {
    const Grid& grid = all.experiment.grid;
    const std::vector<std::string> sets = featureSetNames();
    const std::string smallest = *std::ranges::find_first_of(sets, grid.features);
    Table table{"claims",
                all.say("The paper's claims, for %1 on %2. Differences are paired, and ranks are by gain.",
                        titleOfClassifier(grid.classifiers.front()), grid.mainFeatures()),
                {all.say("Data"), all.say("Model"), all.say("Nearest baseline"), all.say("AUPRC lead"),
                 all.say("Nearest on the sampled pairs"), all.say("AUPRC lead there")}};
    table.header.insert(table.header.end(),
                        {all.say("AUPRC gain over %1", smallest), all.say("F1 gain over %1", smallest),
                         all.say("Rank of delta_energy"), all.say("Best rank of a neighbourhood feature")});
    for (const std::string& data : all.data) {
        for (const std::string& model : all.models) {
            const ExperimentRun* main = all.main(data, model);
            if (main == nullptr) {
                continue;
            }
            Row& row = table.rows.emplace_back(Row{{data}, {model}});
            for (const bool sampled : {false, true}) {
                std::ranges::copy(nearestBaseline(all, *main, sampled), std::back_inserter(row));
            }
            const ExperimentRun* small = all.find(data, model, main->settings.method, smallest);
            const Metrics more = gain(main, small == main ? nullptr : small);
            const auto isEnergy = [](const std::string& name) {
                return name == "delta_energy" || name == "masked_delta_energy";
            };
            const auto isNeighbourhood = [](const std::string& name) {
                return describeFeature(name).group == FeatureGroup::Neighbourhood;
            };
            row.insert(row.end(),
                       {figure(more.auprc), figure(more.f1), rankOf(*main, isEnergy), rankOf(*main, isNeighbourhood)});
        }
    }
    table.dropEmptyColumns();
    return table;
}

Table variantsTable(const Overview& all, const char* name, const char* subject,
                    const std::function<bool(const RunSettings&)>& wanted) {
    const Grid& grid = all.experiment.grid;
    Table table{name,
                all.say("%1, for %2 on %3. The change is paired, against the plain run.", Message(subject),
                        titleOfClassifier(grid.classifiers.front()), grid.mainFeatures()),
                {all.say("Data"), all.say("Model"), all.say("Variant"), all.say("F1"), all.say("AUPRC"),
                 all.say("AUPRC change")}};
    for (const ExperimentRun& run : all.experiment.runs) {
        if (const RunSettings& is = run.settings; wanted(is)) {
            table.rows.push_back({{is.data},
                                  {is.modelName()},
                                  {all.say(is.variant())},
                                  bare(run.tokens.f1),
                                  figure(run.tokens.auprc),
                                  figure(gain(&run, all.main(is.data, is.modelName())).auprc)});
        }
    }
    return table;
}

bool hasPublished(const Table& table) {
    return std::ranges::any_of(table.rows, [](const Row& row) {
        return std::ranges::any_of(row, [](const Cell& cell) { return cell.published.has_value(); });
    });
}

Message staleVariant(const RunSettings& settings) {
    const Message stale(translatable("stale: its labels have changed"));
    return settings.isPlain() ? stale : Message("%1, %2", settings.variant(), stale);
}

} // namespace

std::vector<Table> tablesOf(const Experiment& experiment, const Phrasing& say) {
    const Overview all(experiment, say);
    std::vector<Table> tables{methodsTable(all, false)};
    if (std::ranges::any_of(experiment.runs, [](const ExperimentRun& run) { return run.settings.samplingPairs > 0; })) {
        tables.push_back(methodsTable(all, true));
    }
    tables.push_back(pairedTable(all));
    tables.push_back(seedsTable(all));
    tables.push_back(bestTable(all));
    for (int number = 7; const std::string& model : all.models) {
        tables.push_back(modelTable(all, model, number++));
    }
    using Is = const RunSettings&;
    tables.insert(tables.end(), {claimsTable(all),
                                 variantsTable(all, "ablations", translatable("One group of features left out"),
                                               [](Is is) { return !is.without.empty(); }),
                                 variantsTable(all, learningCurve, translatable("Fewer training sources"),
                                               [](Is is) { return is.share < 1; }),
                                 variantsTable(all, "transfer", translatable("Trained on another data set"),
                                               [](Is is) { return !is.trainedOn.empty(); })});
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    for (Table& table : tables) {
        table.caption +=
            " " + all.protocol() + " " + say(intervalNote) +
            (hasPublished(table) ? " " + say("In brackets: the paper's figures, from the authors' protocol.") : "");
    }
    tables.push_back(runsTable(experiment.runs, say));
    return tables;
}

Table runsTable(const std::vector<ExperimentRun>& runs, const Phrasing& say) {
    Table table{"runs",
                say("Token-level results of each run.") + " " + say(intervalNote) + " " + say(labelsOfRuns(runs)),
                {say("Run"), say("Data"), say("Model"), say("Method"), say("Features"), say("Variant"), say("Split"),
                 say("Seed"), say("Pairs"), say("AUPRC"), say("Chance"), say("AUROC"), say("F1")}};
    for (const auto& [key, is, result, tokens, stale] : runs) {
        table.rows.push_back({{std::to_string(key)},
                              {is.data},
                              {is.modelName()},
                              {say(is.methodTitle())},
                              {is.choice.empty() ? is.features : say("%1, %2", is.features, is.choice)},
                              {say(stale ? staleVariant(is) : is.variant())},
                              {say(is.splitTitle())},
                              {std::to_string(is.seed)},
                              {std::to_string(result.pairs.size())},
                              figure(tokens.auprc),
                              figure({tokens.prevalence()}),
                              figure(tokens.auroc),
                              figure(tokens.f1)});
    }
    return table;
}

void writeTables(const std::vector<Table>& tables, const std::filesystem::path& folder) {
    createFolder(folder);
    for (const Table& table : tables) {
        for (const auto& [ending, write] :
             {std::pair{".csv", &Table::writeCsv}, {".md", &Table::writeMarkdown}, {".tex", &Table::writeLatex}}) {
            replacePrivateFile(folder / (table.name + ending), [&](std::ostream& out) { (table.*write)(out); });
        }
        // The figure of that name writes its own CSV over the table's.
        if (table.name == learningCurve) {
            replacePrivateFile(folder / (table.name + "-table.csv"), [&](std::ostream& out) { table.writeCsv(out); });
        }
    }
}

} // namespace revprobe
