#include "core/base/progress_text.h"
#include "core/research/evaluate.h"
#include "core/workflow/documents/import.h"
#include "core/workflow/export/export.h"
#include "core/workflow/probe.h"
#include "core/workflow/results.h"
#include "core/workflow/scorer.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

using namespace revprobe;
using namespace revprobe::test;
using namespace std::chrono_literals;

namespace {

ProbeOptions withModel(std::string_view family = "qwen3") {
    return {.model = smallModel(family).string(), .featureSet = "paper-93", .runtime = {DeviceChoice::Cpu}};
}

} // namespace

class WorkflowTest : public QObject {
    Q_OBJECT

    Scratch cache_;

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", cache_.path().string()); }

    void importIsAllOrNothing() {
        const Scratch scratch;
        const auto good = scratch.write("good.jsonl", labelledPairs(2));
        QVERIFY(
            !errorOf([&] { importPairs(scratch.path("project"), {good, scratch.write("bad.jsonl", "{")}); }).isEmpty());
        QVERIFY(!std::filesystem::exists(scratch.path("project")));

        QCOMPARE(importPairs(scratch.path("project"), {good}).added, 2);
        QCOMPARE(importPairs(scratch.path("project"), {good}).unchanged, 2);
        const auto changed = scratch.write(
            "changed.jsonl", labelledPairs(1, 5) + "{\"id\": \"pair-0\", \"text\": \"a\", \"summary\": \"b\"}");
        VERIFY_CONTAINS(errorOf([&] { importPairs(scratch.path("project"), {changed}); }), "changed.jsonl, line 2: ");
        QCOMPARE(Project::open(scratch.path("project")).documents().count(), 2);
        QCOMPARE(importPairs(scratch.path("project"), {changed}, OnConflict::Update).updated, 1);
    }

    void probingResumesAndRedoesOnlyWhatIsStale() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(30));
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled, probeProject(engine, project, withModel(), {.stop = stop.get_token()},
                                                         [&](Key) { stop.request_stop(); }));
        const ProbeResult rest = probeProject(engine, project, {});
        QVERIFY(rest.alreadyProbed > 0 && rest.probed > 0);
        QCOMPARE(rest.alreadyProbed + rest.probed, 30);
        QCOMPARE(probeProject(engine, project, {.featureSet = "paper-max"}).probed, 0);

        ProbeOptions int8 = withModel();
        int8.precision = Precision::Int8;
        QCOMPARE(probeProject(engine, project, int8).probed, 30);
        QCOMPARE(probeProject(engine, project, {}).modelIdentity.precision, "int8");
        QCOMPARE(
            probeProject(engine, project, {.precision = Precision::Float32, .runtime = {DeviceChoice::Cpu}}).probed, 0);
    }

    void aBrokenModelLeavesTheLastRunInPlace() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(1));
        const std::string revision = probeProject(engine, project, withModel()).modelIdentity.revision;
        const auto broken = copyOfModel(scratch, "smollm");
        std::filesystem::resize_file(broken / "model.safetensors", 1000);
        VERIFY_CONTAINS(errorOf([&] { probeProject(engine, project, {.model = broken.string()}); }),
                        "model.safetensors");
        QCOMPARE(project.measurements().last()->modelIdentity.revision, revision);
    }

    void trainingDocumentsAreScoredOutOfFold() {
        const Scratch scratch;
        const Project project =
            imported(scratch, labelledPairs(6) + "{\"id\": \"open\", \"text\": \"Stable.\", \"summary\": \"Rest.\"}");
        probeProject(engine, project, withModel());
        const Detector detector = trainProject(engine, project, {});
        QCOMPARE(detector.outOfFold.documents, 6);

        std::vector<Scored> shown;
        for (const Key key : project.documents().all()) {
            const DocumentResult result = DocumentResult::load(project, key);
            QCOMPARE(result.fold.has_value(), result.document.content.id != "open");
            QCOMPARE(Scorer::require(project).explainerOf(result)->explain(1).score, result.scores[1]);
            for (std::size_t token = 0; token < result.labels.size(); ++token) {
                shown.push_back({result.scores[token], result.labels[token]});
            }
        }
        QCOMPARE(averagePrecision(shown), detector.outOfFold.auprc.value);

        // Its own saved copy brings the folds back.
        saveDetector(detector, scratch.path("saved"));
        trainProject(engine, project, {.seed = 1});
        adoptDetector(project, scratch.path("saved"));
        QVERIFY(DocumentResult::load(project, 1).fold);
    }

    void kinOfATrainingPairIsScoredByItsFold() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(5));
        probeProject(engine, project, withModel());
        trainProject(engine, project, {});
        Document corrected = labelledPair(2);
        corrected.id = "corrected";
        corrected.summary += " Thanks.";
        Document twin = labelledPair(3);
        twin.id = "twin";
        twin.source += " And warfarin.";
        imported(scratch, toNativeLine(corrected, nullptr) + "\n" + toNativeLine(twin, nullptr));
        probeProject(engine, project, {});
        const auto foldOf = [&](const char* id) {
            return DocumentResult::load(project, *project.documents().find(id)).fold.value_or(-1);
        };
        QCOMPARE(foldOf("corrected"), foldOf("pair-2"));
        QCOMPARE(foldOf("twin"), foldOf("pair-3"));
        QVERIFY(foldOf("twin") != foldOf("corrected"));
    }

    void scoresFollowTheLastRun() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(3));
        probeProject(engine, project, withModel());
        trainProject(engine, project, {});
        for (const Precision precision : {Precision::BFloat16, Precision::Float32}) {
            probeProject(engine, project, {.precision = precision, .runtime = {DeviceChoice::Cpu}});
            QCOMPARE(DocumentResult::load(project, 1).measurementSet, project.measurements().last()->key);
        }
        QString warnings;
        probeProject(engine, project, withModel("qwen2"), collecting(warnings));
        VERIFY_CONTAINS(warnings, "Its scores stay as they are");
    }

    void anUnlabelledCopyKeepsTheLabels() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(1));
        Document bare = labelledPair(0);
        bare.labels.reset();
        QCOMPARE(
            importPairs(project.file(), {scratch.write("bare.jsonl", toNativeLine(bare, nullptr))}, OnConflict::Update)
                .unchanged,
            1);
        QCOMPARE(project.documents().countAnnotated(), 1);
    }

    void aDetectorTravelsToAnotherProject() {
        const Scratch scratch;
        const Project home = imported(scratch, labelledPairs(3));
        probeProject(engine, home, withModel());
        saveDetector(trainProject(engine, home, {}), scratch.path("saved"));

        const Project away = imported(scratch, labelledPairs(2, 2), "away");
        probeProject(engine, away, withModel("qwen2"));
        VERIFY_CONTAINS(errorOf([&] { adoptDetector(away, scratch.path("saved")); }), "trained on the model");
        QVERIFY(!away.detectors().active());

        probeProject(engine, away, withModel());
        QString warnings;
        QCOMPARE(adoptDetector(away, scratch.path("saved"), collecting(warnings)).scored, 2);
        VERIFY_CONTAINS(warnings, "their scores flatter it: 1.");

        imported(scratch, labelledPairs(1, 9), "away");
        probeProject(engine, away, {});
        QCOMPARE(away.detectors().countScored(), 3);
    }

    void theFilesTestSplitIsNeverTrainedOn() {
        const Scratch scratch;
        Document held = labelledPair(7);
        held.split = "Test";
        Document sibling = labelledPair(8);
        sibling.source = held.source;
        const Project project =
            imported(scratch, labelledPairs(3) + toNativeLine(held, nullptr) + "\n" + toNativeLine(sibling, nullptr));
        probeProject(engine, project, withModel());
        const Evaluation evaluation = evaluateProject(engine, project, {}, std::nullopt);
        QCOMPARE(evaluation.split, Evaluation::Split::FromFile);
        QCOMPARE(evaluation.result.documents, 2);
        QVERIFY(!project.detectors().active());
        QCOMPARE(trainProject(engine, project, {}).outOfFold.documents, 3);
    }

    void theSampleIsScoredByADetectorThatNeverSawIt() {
        const Scratch scratch;
        std::filesystem::copy(repositoryFile("resources/sample/sample.revprobe"), scratch.path("sample"));
        const Project project = Project::open(scratch.path("sample"));
        QCOMPARE(project.detectors().countScored(), 20);
        QCOMPARE(project.measurements().last()->modelIdentity.features, featureVersion);
        const DocumentResult before = DocumentResult::load(project, 1);
        QString warnings;
        scoreProject(project, collecting(warnings));
        QCOMPARE(warnings, "");
        QVERIFY(std::ranges::equal(DocumentResult::load(project, 1).scores, before.scores,
                                   [](float a, float b) { return std::abs(a - b) < 1e-5; }));
    }

    void timeLeftFollowsThePace() {
        ProgressText text;
        const ProgressText::Clock::time_point start;
        const auto at = [&](int done, std::chrono::seconds elapsed) {
            return text.describe({Message("Probing"), done, 100}, start + elapsed).text();
        };
        QCOMPARE(at(40, 0s), "Probing: 40 of 100");
        QCOMPARE(at(50, 60s), "Probing: 50 of 100, about 5 min left");
        QCOMPARE(at(99, 118s), "Probing: 99 of 100, about 5 s left");
    }
};

QTEST_GUILESS_MAIN(WorkflowTest)
#include "workflow_test.moc"
