#include "core/detector/detector_file.h"
#include "core/evidence/catalogue.h"
#include "core/evidence/feature_sets.h"
#include "core/research/experiment_tables.h"
#include "core/research/overview.h"
#include "core/workflow/probe.h"
#include "core/workflow/results.h"
#include "core/workflow/training/train.h"
#include "tests/workflow/projects.h"

using namespace revprobe;
using namespace revprobe::test;

namespace {

constexpr RuntimeOptions cpu{DeviceChoice::Cpu};

ProbeOptions probing(const char* featureSet) {
    return {.model = smallModel("qwen3").string(), .featureSet = featureSet, .runtime = cpu};
}

} // namespace

/// The masked protocol, from probing to an experiment's tables.
class MaskedTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Engine engine_;

private slots:
    void aMaskedSetSharesOnlyTheColumnsThatComeFromText() {
        const QRegularExpression fromText("^(medical_|is_medical|ner_|freq|idf|rarity)");
        for (const char* set : {"paper-93", "paper-120", "paper-204", "paper-max", "paper-table-6"}) {
            const Columns plain = columnsOf(set, {32, 32});
            const Columns masked = columnsOf(maskedSet(set), {32, 32});
            QCOMPARE(masked.size(), plain.size());
            for (std::size_t i = 0; i < plain.size(); ++i) {
                const bool shared = QString::fromStdString(plain[i]).contains(fromText);
                QCOMPARE(masked[i], (shared ? "" : "masked_") + plain[i]);
                QCOMPARE(describeFeature(masked[i]).group, describeFeature(plain[i]).group);
            }
        }
        VERIFY_CONTAINS(errorOf([] { columnsOf("grounded-masked", {32, 32}); }), "Unknown feature set");
    }

    void thePromptAndTheCostComeBeforeAnyPair() {
        const Project project = imported(scratch_, labelledPairs(2), "told");
        QString warnings;
        probeProject(engine_, project, probing("paper-93"), collecting(warnings));
        QCOMPARE(warnings, "");
        std::vector<QString> toldAtEachPair;
        const ProbeResult result = probeProject(engine_, project, probing("paper-93-masked"), collecting(warnings),
                                                [&](Key) { toldAtEachPair.push_back(warnings); });
        QCOMPARE(result.probed, 2);
        VERIFY_CONTAINS(toldAtEachPair.at(0), "With [MASK] filled in");
        VERIFY_CONTAINS(toldAtEachPair.at(0), "will take about");
        QVERIFY(!warnings.contains("warfarin"));
        QCOMPARE(probeProject(engine_, project, probing("paper-max-masked")).alreadyProbed, 2);
    }

    void aMaskedDetectorNeverReadsTheOtherProtocol() {
        const Project project = imported(scratch_, labelledPairs(6), "trained");
        const TrainOptions training{.featureSet = "paper-204-masked", .classifier = "logistic"};
        probeProject(engine_, project, probing("paper-204"));
        VERIFY_CONTAINS(errorOf([&] { trainProject(engine_, project, training); }), "feature set paper-204-masked");
        probeProject(engine_, project, probing("paper-204-masked"));
        trainProject(engine_, project, training);

        const Detector trained = Scorer::active(project).value().detector();
        const Detector reread = parseDetector(serialize(trained), "The copy");
        QVERIFY(reread.classifier.statistics.maskedPmiByEntityType.value()[0].count > 0);
        const Document fresh{
            .id = "new", .source = "Seen in the clinic for her diabetes.", .summary = "Take no insulin at home."};
        const std::vector<float> scores = engine_.check(fresh, reread).scores;
        QVERIFY(std::ranges::min(scores) < std::ranges::max(scores));

        // The project's detector has a new pair masked, whatever set is asked for.
        importPairs(project, {scratch_.write("fresh.jsonl", toNativeLine(fresh, nullptr))}, OnConflict::Refuse, {});
        probeProject(engine_, project, probing("paper-93"));
        QCOMPARE(DocumentResult::load(project, project.documents().all().back()).scores, scores);
    }

    void anExperimentPutsTheProtocolsSideBySide() {
        scratch_.write("a.jsonl", labelledPairs(6));
        Grid grid = Grid::read(scratch_.write("grid.json", R"({"data": ["a.jsonl"], "controls": false, "folds": 2,
            "features": ["paper-204", "paper-204-masked"], "classifiers": ["logistic"], "inner_folds": 2})"));
        grid.models = {smallModel("qwen3").string()};
        const Experiment experiment = runExperiment(engine_, Project::openOrCreate(scratch_.path("study")), grid, cpu);
        QCOMPARE(experiment.runs.size(), 2);
        QVERIFY(experiment.runs[0].result.pairs[0].scores != experiment.runs[1].result.pairs[0].scores);
        const std::vector<Table> tables = tablesOf(experiment);
        const Table& paired = *std::ranges::find(tables, "table-1-paired", &Table::name);
        QCOMPARE(paired.rows.size(), 1);
        QCOMPARE(paired.rows[0][2].text, "Logistic regression, paper-204-masked");
    }

    void aGridMasksOnlyThePapersSets() {
        const Grid grid = Grid::parse(
            R"({"features": ["paper-max", "paper-table-6", "grounded"], "protocol": ["authors", "masked"]})", "g");
        QCOMPARE(grid.features, (Columns{"paper-max-masked", "paper-table-6-masked", "grounded"}));
        QCOMPARE(grid.mainFeatures(), "paper-max-masked");
        QVERIFY(grid.authorsProtocol);
        QCOMPARE(Grid::parse(grid.toJson(), "g").features, grid.features);
        VERIFY_CONTAINS(errorOf([] { Grid::parse(R"({"features": "grounded", "protocol": "masked"})", "g"); }),
                        "only the paper's");
    }
};

QTEST_GUILESS_MAIN(MaskedTest)
#include "masked_test.moc"
