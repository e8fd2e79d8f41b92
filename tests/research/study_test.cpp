#include "core/research/experiment_tables.h"
#include "core/research/extra_features.h"
#include "core/research/overview.h"
#include "core/research/predictions.h"
#include "core/research/tagged_entities.h"
#include "core/text/words.h"
#include "core/workflow/export/export.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

#include <QProcess>

#include <sstream>

using namespace revprobe;
using namespace revprobe::test;

namespace {

constexpr RuntimeOptions cpu{DeviceChoice::Cpu};
constexpr int pairs = 8;

/// The pair "p", with a token for each word.
Example wordsOf(const Document& pair) {
    Example example;
    example.document = std::make_shared<Document>(pair);
    for (const Span word : splitWords(pair.summary)) {
        example.tokens.push_back({0, word});
    }
    return example;
}

const ExperimentRun& runOf(const Experiment& experiment, const std::string& method, const std::string& features = {}) {
    return experiment.runs.at(std::ranges::find_if(experiment.runs,
                                                   [&](const ExperimentRun& run) {
                                                       return run.settings.method == method &&
                                                              run.settings.features == features;
                                                   }) -
                              experiment.runs.begin());
}

} // namespace

/// What a researcher brings to an experiment, and takes from it.
class StudyTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    Grid gridOf(const std::string& keys) const {
        scratch_.write("a.jsonl", labelledPairs(pairs));
        Grid grid = Grid::read(scratch_.write("grid.json", R"({"data": ["a.jsonl"], "features": ["paper-93"],
            "classifiers": ["logistic"], "folds": 2, "inner_folds": 2, )" +
                                                               keys + "}"));
        grid.models = {smallModel("qwen3").string()};
        return grid;
    }

private slots:
    void predictionsAreSpansOrTokens() {
        const Document pair{.id = "p", .summary = "Take 5 µg daily"};
        const auto scores = [&](const std::string& lines) {
            return Predictions::read(scratch_.write("theirs.jsonl", lines)).scoresOf(wordsOf(pair));
        };
        const std::vector<float> wanted{0, 0.5F, 0.5F, 0};
        QCOMPARE(scores("\xEF\xBB\xBF"
                        R"({"id": "p", "spans": [{"start": 5, "end": 9, "confidence": 0.5, "text": "5 µg"}]})"
                        "\r\n\r\n"),
                 wanted);
        QCOMPARE(
            scores(R"({"id": "p", "tokens": [{"token": "Take", "prob": 0}, {"token": " 5", "prob": 0.5},)"
                   R"({"token": " µg", "prob": 0.5}, {"token": " daily", "prob": 0}, {"token": "[SEP]", "prob": 1}]})"),
            wanted);
        for (const auto& [lines, cause] :
             {std::pair{R"({"id": "q", "spans": []})", "no line for the pair p"},
              {"\n{", "line 2: not valid JSON"},
              {R"({"id": "p", "spans": [{"start": 0, "end": 4, "score": null}]})", "must be a number"},
              {R"({"id": "p", "spans": [{"start": 5, "end": 99}]})", "from 5 to 99"},
              {R"({"id": "p", "spans": [{"start": 4, "end": 6, "text": "5"}]})", "from 4 to 6"},
              {R"({"id": "p", "tokens": [{"token": "Give", "prob": 0}]})", "do not spell"}}) {
            VERIFY_CONTAINS(errorOf([&] { scores(lines); }), cause);
        }
    }

    void extraColumnsNeverIncludeTheLabel() {
        const auto read = [&](const char* rows) { return ExtraFeatures::read(scratch_.write("extra.csv", rows)); };
        QCOMPARE(read("Doc,start,end,label,Mine\r\np,0,4,1, 2.5\r\n,,,,\r\n").columns(), Columns{"extra_mine"});
        QCOMPARE(read("doc;start;end;a\np;0.0;4.0;1.5\n").columns(), Columns{"extra_a"});
        for (const auto& [rows, cause] :
             {std::pair{"id,start,end,a\n", "row 1: the columns"},
              {"doc,start,end,a\np,0,4,\"2,5\"\n", "row 2: the column \"a\" needs a number"},
              {"doc,start,end,a\np,0,4\n", "row 2: it has 3 cells"},
              {"doc,start,end,label\np,0,4,1\n", "no column of features"}}) {
            VERIFY_CONTAINS(errorOf([&] { read(rows); }), cause);
        }
    }

    void entitiesCountOnlyWhereTheyWereFound() {
        const Document pair{.id = "p", .summary = "é cold cold aspirin"};
        const auto tagged = [&](const char* records) {
            Example example = wordsOf(pair);
            example.features = FeatureTable(4);
            for (const char* name : {"is_medical", "entropy"}) {
                example.features.compute(name, [](int /*row*/) { return 1; });
            }
            TaggedEntities::read(scratch_.write("entities.jsonl", records)).applyTo(example);
            return example.features.select({"is_medical", "ner_is_disease", "entropy"}).values();
        };
        QCOMPARE(
            tagged(
                R"({"text": "é cold cold aspirin", "ents": [{"start": 7, "end": 11, "label": "DISEASE"}]})"
                "\n"
                R"({"text": "é cold cold aspirin", "ents": [{"start": 0, "end": 1, "label": "ENTITY"}, {"start": 7, "end": 9}]})"),
            (std::vector<float>{1, 0, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1}));
        VERIFY_CONTAINS(errorOf([&] { tagged(R"({"text": "other", "ents": []})"); }), "summary of the pair p");
        VERIFY_CONTAINS(errorOf([&] { tagged(R"({"text": "a", "ents": [{"start": 0, "end": 2}]})"); }), "line 1");
    }

    void aGridTrainsOnTaggedEntities() {
        std::string records;
        for (int number = 0; number < pairs; ++number) {
            const Document pair = labelledPair(number);
            records +=
                Message(R"({"text": "%1", "ents": [{"start": 0, "end": 3, "label": "DISEASE"}]})", pair.summary).text();
        }
        scratch_.write("entities.jsonl", records);
        const auto auprcWith = [&](const std::string& key) {
            return *runExperiment(engine, Project::inMemory({}),
                                  gridOf(key + R"("controls": false, "groups": ["medical"])"), cpu)
                        .runs.at(0)
                        .tokens.auprc.value;
        };
        // The lexicon knows the wrong drug, and these entities do not.
        QCOMPARE_GT(auprcWith(""), 2 * auprcWith(R"("entities": "entities.jsonl", )"));
    }

    void aGridTakesPredictionsColumnsAndSeeds() {
        std::string theirs;
        std::string columns = "doc,start,end,known\n";
        for (int number = 0; number < pairs; ++number) {
            const Document pair = labelledPair(number);
            const Span error = pair.labels->at(0).span;
            theirs += Message(R"({"id": "%1", "spans": [{"start": %2, "end": %3}]})", pair.id, error.start, error.end)
                          .text() +
                      "\n";
            columns += Message("%1,%2,%3,1\n", pair.id, error.start, error.end).text();
        }
        scratch_.write("theirs.jsonl", theirs);
        scratch_.write("mine.csv", columns);
        const Grid grid = gridOf(R"("predictions": {"Theirs": "theirs.jsonl"}, "extra_features": "mine.csv",
            "groups": ["extra"], "seeds": [3, 4, 5], "learning_curve": [0.75])");
        QCOMPARE(Grid::parse(grid.toJson(), "grid.json").toJson(), grid.toJson());
        const Project project = Project::inMemory({});
        const Experiment experiment = runExperiment(engine, project, grid, cpu);
        QVERIFY(experiment.failures.empty());
        QCOMPARE(runOf(experiment, "imported:Theirs").tokens.auprc.value, 1);
        QCOMPARE(runOf(experiment, "logistic", "paper-93").tokens.auprc.value, 1);
        QVERIFY(runOf(experiment, wordMatchingMethod).settings.isControl());
        QVERIFY(runOf(experiment, "logistic", "source-blind").settings.isControl());
        QCOMPARE(experiment.repeats.size(), 2 * 4);
        const std::vector<Table> tables = tablesOf(experiment);
        QCOMPARE(std::ranges::count(tables, "table-1-paired", &Table::name), 1);
        QCOMPARE(std::ranges::count(tables, "seeds", &Table::name), 1);

        const Experiment reopened = latestExperiment(loadRuns(project));
        QCOMPARE(reopened.grid.seed, 3);
        QCOMPARE(reopened.runs.size(), experiment.runs.size());
        QCOMPARE(reopened.repeats.size(), experiment.repeats.size());
    }

    void theExampleRecomputesTable1() {
        const QString python = qEnvironmentVariable("REVPROBE_EXAMPLE_PYTHON");
        if (python.isEmpty()) {
            QSKIP("REVPROBE_EXAMPLE_PYTHON names no Python with the packages of docs/example/requirements.txt.");
        }
        const Project project = Project::inMemory({});
        const Experiment experiment = runExperiment(engine, project, gridOf(R"("baselines": "cheap")"), cpu);
        std::ostringstream scores;
        writeTokenScores(experiment.runs, scores);
        scratch_.write("study/scores.csv", scores.view());
        const Project sample =
            Project::open(scratch_.write("sample", readFile(repositoryFile("resources/sample/sample.revprobe"))));
        exportProject(sample, {.format = "shap", .documents = {1, 2}}, scratch_.path("study/shap.npz"));
        exportProject(sample, {.format = "trees"}, scratch_.path("study/trees.json"));
        exportProject(sample, {.format = "npz", .featureSet = "combined", .documents = {1, 2}, .withHeads = true},
                      scratch_.path("study/features.npz"));

        QProcess script;
        script.start(python, {repositoryFile("docs/example/recompute.py").c_str(), scratch_.path("study").c_str()});
        QVERIFY2(script.waitForFinished(300'000) && script.exitCode() == 0, script.readAllStandardError());
        const QStringList lines = QString(script.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), std::ssize(experiment.runs) + 2);
        for (int line = 1; const ExperimentRun& run : experiment.runs) {
            QCOMPARE_LT(std::abs(lines[line].section(',', -2, -2).toDouble() - *run.tokens.auroc.value), 1e-5);
            QCOMPARE_LT(std::abs(lines[line++].section(',', -1).toDouble() - *run.tokens.auprc.value), 1e-5);
        }
        QCOMPARE_LT(lines.last().section(' ', -1).toDouble(), 1e-3);
        QVERIFY(readFile(scratch_.path("study/beeswarm.png")).starts_with("\x89PNG"));
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
