#include "core/base/digest.h"
#include "core/detector/detector_file.h"
#include "core/workflow/documents/deletion.h"
#include "core/workflow/export/export.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

#include <QScopeGuard>

#include <sys/resource.h>

#include <csignal>

using namespace revprobe;
using namespace revprobe::test;

namespace {

/// The Error of an action for which no file can grow past a size, as on a full disk.
QString errorWithRoomFor(rlim_t bytes, const std::function<void()>& action) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tight{bytes, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const QScopeGuard restore([&] {
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
    });
    return errorOf(action);
}

std::ptrdiff_t countFiles(const Scratch& scratch) {
    return std::distance(std::filesystem::directory_iterator(scratch.path()), {});
}

std::string longPairs(int count) {
    std::string lines;
    for (int number = 0; number < count; ++number) {
        Document pair = labelledPair(number);
        pair.source.append(100'000, 'a');
        lines += toNativeLine(pair, nullptr) + "\n";
    }
    return lines;
}

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

    Scratch cache_;

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", cache_.path().string()); }

    void aFullDiskHarmsNeitherProjectNorExport() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(3));
        const auto more = scratch.write("more", labelledPairs(3000));
        VERIFY_CONTAINS(errorWithRoomFor(200'000, [&] { importPairs(project, {more}); }), "saved before is intact");
        QCOMPARE(project.documents().count(), 3);
        QCOMPARE(importPairs(project, {more}).added, 2997);

        const auto exported = scratch.write("export", "earlier");
        const auto files = countFiles(scratch);
        VERIFY_CONTAINS(errorWithRoomFor(1000, [&] { exportProject(project, {"jsonl"}, exported); }),
                        "export: cannot write the file");
        QCOMPARE(readFile(exported), "earlier");
        QCOMPARE(countFiles(scratch), files);
    }

    void aDeletionThatMeetsAFullDiskSaysSoAndGoesOnLater() {
        const Scratch scratch;
        const Project project = imported(scratch, longPairs(10) + labelledPairs(1, 10));
        Deletion deletion;
        QCOMPARE(errorWithRoomFor(200'000, [&] { deletion = deleteDocuments(project, {11}); }), "");
        QVERIFY(!deletion.finished && !project.erasure().tombstones().at(0).finished);
        QVERIFY(Project::open(project.file()).erasure().tombstones().at(0).finished);
        QVERIFY(readFile(project.file()).find(labelledPair(10).source) == std::string::npos);
    }

    void aDamagedProjectIsNamedAndLeftAlone() {
        const Scratch scratch;
        imported(scratch, labelledPairs(300));
        const std::string whole = readFile(scratch.path("project"));
        for (const std::string& damaged :
             {whole.substr(0, whole.size() / 2), whole.substr(0, 100) + std::string(whole.size() - 100, 'x')}) {
            const auto file = scratch.write("damaged", damaged);
            VERIFY_CONTAINS(errorOf([&] { exportProject(Project::open(file), {"jsonl"}, scratch.path("out")); }),
                            "damaged: the project is damaged");
            QVERIFY(readFile(file) == damaged);
        }
    }

    void aLogLeftByAnotherProjectIsNotApplied() {
        const Scratch scratch;
        const Project other = imported(scratch, labelledPairs(1));
        importPairs(other, {scratch.write("more", labelledPairs(50))});
        std::error_code withoutLog;
        std::filesystem::copy(scratch.path("project-wal"), scratch.path("new-wal"), withoutLog);
        QCOMPARE(Project::openOrCreate(scratch.path("new")).documents().count(), 0);
    }

    void aDetectorCannotExhaustTheStack() {
        for (const char nested : {'\x81', '\x9F', '\x7F'}) {
            const std::string body(1'000'000, nested);
            VERIFY_CONTAINS(errorOf([&] { parseDetector("RevProbe detector 2\n" + sha256(body) + "\n" + body, "d"); }),
                            "d: the detector is damaged");
        }
    }

    void anImportTooLargeToKeepIsStillAllOrNothing() {
        const Scratch scratch;
        const std::string lines = longPairs(400);
        VERIFY_CONTAINS(errorOf([&] { imported(scratch, lines + "{}\n"); }), "line 401");
        QVERIFY(!std::filesystem::exists(scratch.path("project")));

        QString warnings;
        const ImportResult result = importPairs(scratch.path("project"), {scratch.path("pairs.jsonl")},
                                                OnConflict::Refuse, collecting(warnings), {.skipBad = true});
        QCOMPARE(result.added, 400);
        QCOMPARE(result.skipped, 1);
        QCOMPARE(warnings.count("line 401"), 1);
        QCOMPARE(Project::open(scratch.path("project")).documents().load(400).content.id, "pair-399");
    }

    void trainingPastItsMemoryTakesAShareAndScoresAll() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(60));
        probeProject(engine, project, {.model = smallModel("qwen3").string(), .featureSet = "paper-93"});
        QString warnings;
        const Detector detector =
            trainProject(engine, project, {.runtime = {.memoryLimit = 3'000'000}}, collecting(warnings));
        const int pairs = detector.trainingData.pairs;
        QVERIFY2(pairs > 5 && pairs < 50, qPrintable(warnings));
        VERIFY_CONTAINS(warnings, QString("so %1 of them are used").arg(pairs));
        QCOMPARE(scoreProject(project).scored, 60);
    }
};

QTEST_GUILESS_MAIN(DurabilityTest)
#include "durability_test.moc"
