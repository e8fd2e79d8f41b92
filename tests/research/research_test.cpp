#include "core/research/baselines/catalogue.h"
#include "core/research/evaluate.h"
#include "core/research/experiment_tables.h"
#include "core/research/explanations.h"
#include "core/research/overview.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

#include <sstream>

using namespace revprobe;
using namespace revprobe::test;

namespace {

constexpr RuntimeOptions cpu{DeviceChoice::Cpu};

Project probed(const Scratch& scratch, int pairs, const char* name = "project") {
    Project project = imported(scratch, labelledPairs(pairs), name);
    probeProject(engine, project, {.model = smallModel("qwen3").string(), .featureSet = "paper-93", .runtime = cpu});
    return project;
}

QString written(const Table& table, void (Table::*write)(std::ostream&) const = &Table::writeCsv) {
    std::ostringstream out;
    (table.*write)(out);
    return QString::fromStdString(out.str());
}

Table named(const std::vector<Table>& tables, const char* name) {
    const auto found = std::ranges::find(tables, name, &Table::name);
    return found == tables.end() ? Table() : *found;
}

/// A token for each word of "aa bb cc dd", flagged from 0.5.
ScoredPair testedPair(int number, std::vector<Label> errors, std::vector<float> scores, const char* metadata) {
    ScoredPair pair{.scores = std::move(scores), .fold = 0, .group = number};
    for (int word = 0; word < 4; ++word) {
        pair.tokens.push_back({0, {3 * word, 3 * word + 2}});
        pair.labels.push_back(
            std::ranges::any_of(errors, [&](const Label& each) { return each.span.contains(3 * word); }));
    }
    pair.document = {number, number, {.summary = "aa bb cc dd", .labels = errors, .metadata = metadata}};
    return pair;
}

} // namespace

class ResearchTest : public QObject {
    Q_OBJECT

private slots:
    void resultsAreGivenByLevelTypeAndKey() {
        const ScoredPairs pairs{testedPair(0, {{{0, 5}, "x"}, {{9, 11}, "y"}}, {.9F, .1F, .1F, .2F}, R"({"by": "a"})"),
                                testedPair(1, {}, {.1F, .6F, .7F, .1F}, R"({"by": 7})"),
                                testedPair(2, {}, {-3, -3, -3, -3}, "{}")};
        const Analysis analysis = Analysis::of(pairs, 0);
        QCOMPARE(*analysis.tokens.recall.value, 1 / 3.0);
        QCOMPARE(analysis.spans.items, 2);
        QCOMPARE(*analysis.spans.precision.value, 0.5);
        QCOMPARE(*analysis.spans.recall.value, 0.5);
        QCOMPARE(*analysis.documents.auroc.value, 1);
        QCOMPARE(*analysis.documents.precision.value, 0.5);
        const Slice& missed = analysis.byType.at(1);
        QCOMPARE(missed.tokens.items, 10);
        QCOMPARE(*missed.tokens.auprc.value, 1 / 3.0);
        QCOMPARE(*missed.spans.recall.value, 0);
        const std::vector<Slice> slices = sliceByMetadata(pairs, "by", 0);
        QCOMPARE(slices.at(0).name + "|" + slices.at(1).name + "|" + slices.at(2).name, "|7|a");
        QCOMPARE(*slices[2].tokens.precision.value, 1);
        VERIFY_CONTAINS(errorOf([&] { sliceByMetadata(pairs, "ward", 0); }), "\"ward\"");
        VERIFY_CONTAINS(errorOf([&] { Difference::of({pairs[0]}, {pairs[1]}, 0); }), "no pair in common");
    }

    void theAuthorsSplitIsTheirs() {
        QCOMPARE(authorsTestRows(100), (std::vector<std::size_t>{1,  2,  14, 20, 21, 23, 29, 37, 51, 52,
                                                                 60, 63, 71, 74, 82, 84, 86, 87, 91, 92}));
        const Scratch scratch;
        const Evaluation evaluation =
            evaluateProject(engine, probed(scratch, 10), {}, {}, {}, {.authorsProtocol = true});
        QCOMPARE(evaluation.pairs.size(), 2);
        QCOMPARE(evaluation.pairs[0].document.key, authorsTestRows(10)[0] + 1);
        QCOMPARE(evaluation.pairs[0].threshold, 0.5F);
    }

    void noRoundTrainsOnASourceThatItTests() {
        const Scratch scratch;
        const Project project = probed(scratch, 12);
        LabelledSet first = LabelledSet::load(project, 1, {});
        LabelledSet second = first;
        second.examples.resize(4);
        QCOMPARE(TestPlan::across(first, second).rounds.at(0).training.size(), 8);
        const TestPlan folds = TestPlan::bySource(first, 3, 1);
        const Examples half = folds.thinned(0.5, 1).rounds[0].training;
        QCOMPARE(half.size(), 4);
        QVERIFY(std::ranges::includes(half, folds.thinned(0.25, 1).rounds[0].training));
        QVERIFY(std::ranges::includes(folds.rounds[0].training, half));
        QCOMPARE(std::ranges::count(folds.rounds[0].training, &first.examples[folds.rounds[0].test[0]]), 0);
    }

    void slowBaselinesSayHowLongAndResume() {
        const Scratch scratch;
        const TrainOptions options{.runtime = cpu, .classifier = "logistic"};
        const EvaluateOptions all{baselinesNamed("all"), 4};
        QString warnings;
        const Evaluation whole =
            evaluateProject(engine, probed(scratch, 6, "whole"), options, 2, collecting(warnings), all);
        VERIFY_CONTAINS(warnings, "will take about");

        const Project project = probed(scratch, 6);
        const std::stop_source stop;
        int steps = 0;
        const auto stopEarly = [&](const Progress& progress) {
            if (progress.stage.text() == "Computing the baselines" && ++steps == 3) {
                stop.request_stop();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 evaluateProject(engine, project, options, 2, {stopEarly, {}, stop.get_token()}, all));
        const Evaluation resumed = evaluateProject(engine, project, options, 2, {stopEarly}, all);
        QCOMPARE(steps, 3 + (3 * 4 + 6) - 2); // Three slow passes and a cheap one, of which two pieces were done.
        for (std::size_t i = 0; i < 8; ++i) {
            const auto& [key, pairs] = resumed.baselines.at(i);
            QCOMPARE(pairs.size(), findBaseline(key)->slow() ? 4 : 6);
            QCOMPARE(pairs.back().scores, whole.baselines[i].second.back().scores);
        }
        warnings.clear();
        evaluateProject(engine, project, options, 2, collecting(warnings), all);
        QCOMPARE(warnings, "");
    }

    void anExperimentResumesAndRepeats() {
        const Scratch scratch;
        scratch.write("a.jsonl", labelledPairs(8));
        scratch.write("b.jsonl", labelledPairs(8, 20));
        Grid grid = Grid::read(
            scratch.write("grid.json", R"({"data": ["a.jsonl", "b.jsonl"], "features": ["paper-93", "paper-120"],
            "classifiers": ["logistic", "lightgbm"], "baselines": "cheap", "folds": 2, "inner_folds": 2, "transfer": true,
            "learning_curve": [0.75], "controls": false})"));
        grid.models = {smallModel("llama31").string(), scratch.path("no model").string(), smallModel("qwen2").string()};
        const Project project = probed(scratch, 3);
        const Experiment first = runExperiment(engine, project, grid, cpu);
        QCOMPARE(first.runs.size(), 2 * 2 * (5 + 4 + 2));
        QCOMPARE(first.failures.size(), 1);
        QCOMPARE(project.measurements().last()->modelIdentity.model, smallModel("qwen3").string());
        QCOMPARE(runExperiment(engine, project, grid, cpu).alreadyRun, first.runs.size());
        QCOMPARE(written(runsTable(runExperiment(engine, Project::inMemory({}), grid, cpu).runs)),
                 written(runsTable(first.runs)));
        QCOMPARE(written(runsTable(latestExperiment(loadRuns(project)).runs)), written(runsTable(first.runs)));

        const std::vector<Table> tables = tablesOf(first);
        QCOMPARE(named(tables, "table-1").rows.size(), 5 + 2 + 1);
        QCOMPARE(named(tables, "table-1").header.size(), 1 + 2 * 2 * 2);
        QCOMPARE(named(tables, "table-8").rows.size(), 2 * 4);
        QCOMPARE(named(tables, "transfer").rows.size(), 4);
        const Phrasing bracketed{[](const char* pattern) { return "«" + std::string(pattern) + "»"; }};
        const Table translated = named(tablesOf(first, bracketed), "transfer");
        QCOMPARE(translated.header[0], "«Data»");
        QCOMPARE(translated.rows[0][0].text, named(tables, "transfer").rows[0][0].text); // A user's name for it.
        QVERIFY(translated.rows[0][2].text.starts_with("«trained on"));
        QVERIFY(translated.caption.starts_with("««Trained on another"));
        const ExperimentRun* main = Overview(first).main("a", "qwen2");
        QCOMPARE(named(tables, "table-1").rows[5][4].estimate.value, main->tokens.auprc.value);
        QCOMPARE_GT(*main->tokens.auprc.value, 2 * main->tokens.prevalence());

        Document relabelled = labelledPair(0);
        relabelled.labels->clear();
        importPairs(project, {scratch.write("a.jsonl", toNativeLine(relabelled, nullptr) + "\n" + labelledPairs(7, 1))},
                    OnConflict::Update);
        grid.models.back() = scratch.path("llama31/").string();
        VERIFY_CONTAINS(errorOf([&] { runExperiment(engine, project, grid, cpu); }), "both be called \"llama31\"");
        grid.models.resize(1);
        QCOMPARE(runExperiment(engine, project, grid, cpu).alreadyRun,
                 5 + 4 + 1); // Those that never met the first set.
        ExperimentRun earlier = ExperimentRun::load(project, 1);
        VERIFY_CONTAINS(written(runsTable({earlier})), "stale: its labels have changed");
        earlier.stale = false;
        QCOMPARE(written(runsTable({earlier})), written(runsTable({first.runs[0]})));
    }

    void anAblationLeavesOutItsGroup() {
        const Scratch scratch;
        const Experiment experiment = runExperiment(
            engine, probed(scratch, 8),
            {.features = {"paper-93"}, .classifiers = {"logistic"}, .controls = false, .ablations = true}, cpu);
        int leftOut = 0;
        for (const ExperimentRun& run : experiment.runs) {
            leftOut += experiment.runs[0].result.featureCount - run.result.featureCount;
            QCOMPARE(run.result.importances.contains("entropy"), run.settings.without != "logit");
        }
        QCOMPARE(leftOut, experiment.runs[0].result.featureCount);
    }

    void thePapersGridHasItsPublishedFigures() {
        const Grid grid = Grid::read("paper");
        QCOMPARE(grid.models.size(), 6);
        for (const std::string& model : grid.models) {
            QVERIFY2(publishedFigures(grid.data.at(1).name, model, grid.classifiers.back(), grid.features.back()).f1,
                     model.c_str());
        }
        const RunSettings settings{.data = "MIMIC-DI",
                                   .model = "BioMistral/BioMistral-7B",
                                   .method = "xgboost",
                                   .features = "paper-max",
                                   .split = "authors"};
        const Table table = named(tablesOf({grid, {{1, settings, {}, {.auprc = {0.25}}}}}), "table-7");
        QCOMPARE(table.rows.at(0).at(5).written(), "0.250 [0.548]");
        VERIFY_CONTAINS(QString::fromStdString(table.caption), "optimistic");
    }

    void usersTextStaysTextInTables() {
        const Table table{"t", "a_b", {"=name", "F1"}, {{{"50% | <b>&"}, {{}, {0.5, {{0.25, 1}}}, 0.75}}}};
        QCOMPARE(written(table), "'=name,F1,F1 low,F1 high,F1 published\n50% | <b>&,0.5,0.25,1,0.75\n");
        VERIFY_CONTAINS(written(table, &Table::writeMarkdown),
                        R"(| 50% \| \<b\>\& | 0.500 (0.250 to 1.000) [0.750] |)");
        VERIFY_CONTAINS(written(table, &Table::writeLatex), R"(50\% \textbar{} \textless{}b\textgreater{}\& & 0.500)");
    }

    void aBadGridNamesItsFault() {
        for (const auto& [text, cause] : {std::pair{"{\n\n\"seed\" 1}", "g.json, line 3"},
                                          {"[]", "one JSON object"},
                                          {R"({"model": "a"})", "\"model\" is no setting"},
                                          {R"({"classifiers": ["forest"]})", "not one of xgboost, "},
                                          {R"({"features": []})", "is empty"},
                                          {R"({"models": [1]})", "list of names"},
                                          {R"({"folds": 1})", "from 2 to"},
                                          {R"({"learning_curve": [50]})", "up to 1"},
                                          {R"({"transfer": true})", "two sets"},
                                          {R"({"data": ["x/a.json", "y/a.json"]})", "a name of its own"},
                                          {R"({"protocol": "authors", "folds": 5})", "cannot be set"},
                                          {"[[[[[[[[", "too deeply"}}) {
            VERIFY_CONTAINS(errorOf([&] { Grid::parse(text, "g.json"); }), cause);
        }
        std::mt19937 random(3);
        const std::string whole = Grid::read("paper").toJson();
        for (int round = 0; round < 2000; ++round) {
            std::string text = whole;
            text.replace(random() % text.size(), random() % 8, round % 2 == 0 ? awkwardText(random, 1) : "");
            std::string again;
            if (const QString error = errorOf([&] { again = Grid::parse(text, "g.json").toJson(); }); error.isEmpty()) {
                QCOMPARE(Grid::parse(again, "g.json").toJson(), again);
            } else {
                QVERIFY2(error.startsWith("g.json"), qPrintable(error));
            }
        }
    }

    void explanationsAddUpToTheScores() {
        const Scratch scratch;
        const Project project = probed(scratch, 8);
        const Detector detector = trainProject(engine, project, {.classifier = "lightgbm"});
        const ExplainedProject all = ExplainedProject::of(project);
        QCOMPARE(all.documents, 8);
        std::vector<std::size_t> columns = all.rankedColumns();
        QCOMPARE(*all.permutationLoss({&columns.back(), 1}), 0);
        QCOMPARE_GT(*all.permutationLoss(columns), 0.3);
        columns.push_back(columns.size());
        for (std::size_t row = 0; const float margin : all.shapOf(columns)) {
            QCOMPARE_LT(std::abs(detector.calibration.score(margin) - all.tokens[row++].score), 1e-4);
        }
        const auto summary = Scorer::require(project).explainerOf(DocumentResult::load(project, 2));
        const Explanation span = summary->explain(std::array{3, 4});
        QCOMPARE_LT(
            std::abs(2 * span.margin - summary->explain(std::array{3}).margin - summary->explain(std::array{4}).margin),
            1e-5);
        float sum = span.base;
        std::ranges::for_each(span.contributions, [&](const auto& each) { sum += each.shap; });
        QCOMPARE_LT(std::abs(sum - span.margin), 1e-4);
    }
};

QTEST_GUILESS_MAIN(ResearchTest)
#include "research_test.moc"
