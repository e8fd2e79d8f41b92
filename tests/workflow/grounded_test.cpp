#include "core/detector/detector_file.h"
#include "core/engine/built_in.h"
#include "core/research/evaluate.h"
#include "core/workflow/check.h"
#include "core/workflow/examples.h"
#include "core/workflow/export/export.h"
#include "core/workflow/results.h"
#include "core/workflow/training/assess.h"
#include "core/workflow/training/train.h"
#include "core/workflow/training/training_corpus.h"
#include "core/workflow/vocabularies.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

#include <sstream>

using namespace revprobe;
using namespace revprobe::test;

namespace {

ProbeOptions withModel(const char* features = "") {
    return {.model = smallModel("qwen3").string(), .featureSet = features, .runtime = {DeviceChoice::Cpu}};
}

/// Each pair names a drug that its source lacks; its twin's source has it.
std::string pairsWithTwins(int count) {
    constexpr std::array drugs{"warfarin", "apixaban", "losartan", "naproxen", "morphine"};
    std::string lines;
    for (int number = 0; number < count; ++number) {
        Document pair = labelledPair(number);
        const std::string drug = drugs[number % drugs.size()];
        pair.summary.replace(pair.labels->front().span.start, drug.size(), drug);
        pair.group = pair.id;
        lines += toNativeLine(pair, nullptr) + "\n";
        pair.id += "-twin";
        pair.source.replace(pair.source.find("aspirin"), 7, drug);
        pair.labels->clear();
        lines += toNativeLine(pair, nullptr) + "\n";
    }
    return lines;
}

constexpr const char* openPair = R"({"id": "open", "text": "Home on zorblex.", "summary": "Take quuxamide, and rest."})"
                                 "\n";

std::vector<float> scoresOf(const Project& project, const char* id = "open") {
    return DocumentResult::load(project, *project.documents().find(id)).scores;
}

} // namespace

class GroundedTest : public QObject {
    Q_OBJECT

    Scratch cache_;

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", cache_.path().string()); }

    void itReadsTheSourceAndItsControlDoesNot() {
        const Scratch scratch;
        const Project project = imported(scratch, pairsWithTwins(15));
        probeProject(engine, project, withModel());
        const Evaluation grounded = evaluateProject(engine, project, {}, 3);
        QCOMPARE(grounded.featureSet, "grounded");
        QCOMPARE_GT(*grounded.twinAuroc, 0.95);
        QCOMPARE_LT(std::abs(*evaluateProject(engine, project, {.featureSet = "source-blind"}, 3).twinAuroc - 0.5),
                    0.1);
    }

    void aScoreIsExplainedAndSurvivesItsFile() {
        const Scratch scratch;
        const Project project = imported(scratch, pairsWithTwins(8) + openPair);
        probeProject(engine, project, withModel());
        const Detector detector = trainProject(engine, project, {});
        QCOMPARE(detector.trainingData.twins, 8);
        QCOMPARE(detector.namedThresholds().size(), 3);
        QCOMPARE(serialize(trainProject(engine, project, {})), serialize(detector));
        for (const char* id : {"pair-1", "open"}) {
            const DocumentResult result = DocumentResult::load(project, *project.documents().find(id));
            const Explanation explanation = Scorer::require(project).explainerOf(result)->explain(2);
            QCOMPARE(explanation.score, result.scores[2]);
            float sum = explanation.base;
            for (const auto& contribution : explanation.contributions) {
                sum += contribution.shap;
            }
            QCOMPARE_LT(std::abs(sum - explanation.margin), 1e-3);
        }
        saveDetector(detector, scratch.path("saved"));
        const CheckResult checked =
            checkFiles({scratch.write("open.jsonl", openPair)},
                       {.probing = {.runtime = {DeviceChoice::Cpu}}, .detector = scratch.path("saved")});
        QVERIFY(std::ranges::equal(scoresOf(checked.project), scoresOf(project),
                                   [](float a, float b) { return std::abs(a - b) < 0.02; }));
    }

    void onlyPairsWithoutTheirStatesAreProbedAgain() {
        const Scratch scratch;
        const Project project = imported(scratch, pairsWithTwins(5));
        probeProject(engine, project, withModel());
        trainProject(engine, project, {});
        imported(scratch, openPair);
        const ProbeOptions lean{.keepStates = KeepStates::Never};
        QCOMPARE(probeProject(engine, project, lean).probed, 1);
        const DocumentResult open = DocumentResult::load(project, *project.documents().find("open"));
        QVERIFY(!project.measurements().hasStates(*open.measurementSet, open.document.version, {"state_l"}));
        QCOMPARE(Scorer::require(project).explainerOf(open)->explain(1).score, open.scores[1]);
        QCOMPARE(probeProject(engine, project, {}).probed, 0);

        QString warnings;
        trainProject(engine, project, {.seed = 1}, collecting(warnings));
        VERIFY_CONTAINS(warnings, "hidden states were not kept: 1.");
        QCOMPARE(project.detectors().countScored(), 11);
    }

    void aPaperRunIsToldWhatItLacksAndKeepsItsColumns() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(4));
        probeProject(engine, project, withModel("paper-93"));
        VERIFY_CONTAINS(errorOf([&] { trainProject(engine, project, {.featureSet = "grounded"}); }),
                        "Probe again with the feature set grounded");
        QCOMPARE(probeProject(engine, project, withModel("grounded")).probed, 4);
        QCOMPARE(trainProject(engine, project, {}).featureSet, "grounded");
        std::ostringstream table;
        exportProject(project, {"features", "all"}, table);
        const QString header = QString::fromStdString(table.str()).section('\n', 0, 0);
        QVERIFY(header.contains(",rollout_") && header.contains(",word_in_place,") && !header.contains("probe_all"));
        QVERIFY(trainProject(engine, project, {.featureSet = "paper-max"}).classifier.heads.all().empty());
    }

    void aVocabularyMakesASynonymFound() {
        const Scratch scratch;
        const Project project = imported(scratch, pairsWithTwins(5) + openPair);
        probeProject(engine, project, withModel());
        trainProject(engine, project, {});
        const auto found = [&] {
            const Example example =
                *Scorer::require(project).exampleOf(project.documents().load(*project.documents().find("open")), 1);
            return std::ranges::max(example.features.column("meaning_in_source")) > 0;
        };
        QVERIFY(!found());
        const std::vector<float> before = scoresOf(project);
        QString warnings;
        QCOMPARE(addVocabulary(project,
                               scratch.write("ward.tsv", "term\ttype\tid\nzorblex\tdrug\t1\nquuxamide\tdrug\t1\n"),
                               collecting(warnings))
                     .terms,
                 2);
        VERIFY_CONTAINS(warnings, "another medical lexicon");
        QVERIFY(found());
        QVERIFY(scoresOf(project) != before);
        removeVocabulary(project, "ward");
        QCOMPARE(scoresOf(project), before);
        VERIFY_CONTAINS(errorOf([&] { removeVocabulary(project, "ward"); }), "no vocabulary named");
    }

    void anyModelGetsADetectorFromTheCorpus() {
        const Scratch scratch;
        const auto file = scratch.write("open.jsonl", openPair);
        VERIFY_CONTAINS(errorOf([&] { checkFiles({file}, {withModel()}); }), "build-detector");
        const Detector detector = trainOnCorpus(engine, withModel(), {.corpusPairs = 10});
        QCOMPARE(detector.trainingData.corpusPairs, trainingCorpus(10).size());
        installDetector(detector);
        const CheckResult checked = checkFiles({file}, {withModel()});
        const std::vector<Flag> flags = DocumentResult::load(checked.project, 1).flags(0);
        QVERIFY(!flags.empty() && !flags.front().type.empty());
        QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);

        // Pairs that were probed without keeping their states need no second reading for the built-in detector.
        const Project project = imported(scratch, labelledPairs(2));
        ProbeOptions lean = withModel();
        lean.keepStates = KeepStates::Never;
        probeProject(engine, project, lean);
        QCOMPARE(assessDetector(project, detectorOf(project)).tokens.documents, 2);
        QCOMPARE(scoreProject(project).scored, 2);
    }

    void theCorpusJoinsTrainingButIsNeverTested() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(2) + toNativeLine(trainingCorpus(1).front(), nullptr));
        probeProject(engine, project, withModel());
        const TrainOptions options{.withCorpus = true, .corpusPairs = 10, .runtime = {DeviceChoice::Cpu}};
        QCOMPARE(evaluateProject(engine, project, options, 3).result.documents, 3);
        const TrainingData data = trainProject(engine, project, options).trainingData;
        QCOMPARE(data.pairs, trainingCorpus(10).size() + 2);
        QCOMPARE(data.corpusPairs, data.pairs - 3);
        QCOMPARE(project.documents().count(), 3);
    }
};

QTEST_GUILESS_MAIN(GroundedTest)
#include "grounded_test.moc"
