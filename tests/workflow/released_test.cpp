#include "core/detector/detector_file.h"
#include "core/engine/card.h"
#include "core/research/experiment_tables.h"
#include "core/store/schema.h"
#include "core/workflow/export/export.h"
#include "core/workflow/results.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

#include <QScopeGuard>

#include <regex>
#include <sstream>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <unistd.h>

using namespace revprobe;
using namespace revprobe::test;

/// The files in released/ were written by the releases of their format, and are never remade.
class ReleasedTest : public QObject {
    Q_OBJECT

    static std::filesystem::path fixture(const std::string& name) {
        return repositoryFile("tests/workflow/released") / name;
    }

    static std::string exported(const Project& project, const char* format = "jsonl") {
        std::ostringstream out;
        exportProject(project, {format}, out);
        return out.str();
    }

    static QList<QJsonObject> linesOf(const std::string& text) {
        QList<QJsonObject> lines;
        for (const QByteArray& line : QByteArray::fromStdString(text).trimmed().split('\n')) {
            lines << QJsonDocument::fromJson(line).object();
        }
        return lines;
    }

    /// The export without what comparing facts adds: the detector's own flags, and no omissions.
    static QList<QJsonObject> asReleased(const Project& project) {
        QList<QJsonObject> lines = linesOf(exported(project));
        for (qsizetype at = 0; const Key key : project.documents().all()) {
            const DocumentResult result = DocumentResult::load(project, key);
            const std::vector<Flag> own = result.detectorFlags(Scorer::require(project).threshold());
            QJsonArray flags;
            for (const auto& each : linesOf(toNativeLine(result.document.content, &own))[0].value("flags").toArray()) {
                QJsonObject flag = each.toObject();
                for (const char* added : {"severity", "reason", "evidence"}) {
                    flag.remove(added);
                }
                flags << flag;
            }
            QJsonObject& line = lines[at++];
            line.remove("omissions");
            if (result.checked()) {
                line["flags"] = flags;
            }
        }
        return lines;
    }

private slots:
    void aProjectOpensWhole_data() {
        QTest::addColumn<int>("format");
        constexpr int lastReleased = 3;
        for (int format = 1; format <= lastReleased; ++format) {
            QTest::addRow("format %d", format) << format;
        }
    }

    void aProjectOpensWhole() {
        QFETCH(int, format);
        const Scratch scratch;
        const std::string name = "format" + std::to_string(format);
        std::filesystem::copy(fixture(name + ".revprobe"), scratch.path("p"));
        const Project project = Project::open(scratch.path("p"));
        QCOMPARE(project.formatVersion(), projectFormatVersion);
        QCOMPARE(asReleased(project), linesOf(readFile(fixture(name + ".jsonl"))));
        if (format >= 2) {
            // The last column, for the severity, is newer than these files, and empty for their events.
            QCOMPARE(QString::fromStdString(exported(project, "history"))
                         .replace(",severity,account,outcome\n", ",,,\n")
                         .replace(",,,\n", "\n")
                         .toStdString(),
                     readFile(fixture(name + "-history.csv")));
            QVERIFY(std::ranges::any_of(project.documents().all(), [&](Key key) {
                return std::ranges::any_of(project.reviews().load(key).opinions(),
                                           [](const Review& each) { return !each.ticked.empty(); });
            }));
            QVERIFY(project.reviews().load(3).conclusion());
        }

        if (format >= 3) {
            std::ostringstream runs;
            runsTable(loadRuns(project)).writeCsv(runs);
            // Its three sources are too few for the intervals that the release gave.
            const std::regex intervals(
                R"((,[\d.]+),[\d.]+,[\d.]+(,[\d.]+,[\d.]+),[\d.]+,[\d.]+(,[\d.]+),[\d.]+,[\d.]+\n)");
            QCOMPARE(runs.str(),
                     std::regex_replace(readFile(fixture(name + "-runs.csv")), intervals, "$1,,$2,,$3,,\n"));
            QVERIFY(project.research().loadValues(1, 1, "attention"));
        }

        const DocumentResult before = DocumentResult::load(project, 1);
        QVERIFY(before.fold);
        QCOMPARE(serialize(readDetector(fixture(name + ".detector"))), serialize(Scorer::require(project).detector()));
        QString warnings;
        QCOMPARE(adoptDetector(project, fixture(name + ".detector"), collecting(warnings)).scored, 3);
        // The lexicon has grown since format 1.
        QCOMPARE(warnings, format == 1
                               ? "The detector was trained with another medical lexicon; scores may shift a little."
                               : "");
        QVERIFY(std::ranges::equal(DocumentResult::load(project, 1).scores, before.scores,
                                   [](float a, float b) { return std::abs(a - b) < 1e-4; }));
        QVERIFY(DocumentResult::load(project, 1).fold);
        QVERIFY(!cardOf(Scorer::require(project).detector()).empty());
        QCOMPARE(trainProject(engine, project, {}).featureSet, readDetector(fixture(name + ".detector")).featureSet);
    }

    void aRunOfFormat1ServesThePapersSetsAndIsCompletedForOurs() {
        const Scratch scratch;
        std::filesystem::copy(fixture("format1.revprobe"), scratch.path("p"));
        ProbeOptions options{
            .model = smallModel("qwen3").string(), .featureSet = "paper-max", .runtime = {DeviceChoice::Cpu}};
        QCOMPARE(probeProject(engine, Project::open(scratch.path("p")), options).alreadyProbed, 3);
        options.featureSet = "all";
        QCOMPARE(probeProject(engine, Project::open(scratch.path("p")), options).probed, 3);
    }

    void aReadOnlyProjectIsReadAsItIs() {
        const Scratch scratch;
        std::filesystem::copy(fixture("format1.revprobe"), scratch.path("p"));
        const std::string bytes = readFile(scratch.path("p"));
        using std::filesystem::perms;
        std::filesystem::permissions(scratch.path(), perms::owner_all | perms::group_exec | perms::others_exec);
        std::filesystem::permissions(scratch.path("p"), perms::owner_read | perms::group_read | perms::others_read);
        const Project project = [&] {
            // Root ignores permissions.
            constexpr uid_t nobody = 65534;
            const bool dropped = geteuid() == 0 && seteuid(nobody) == 0;
            const auto restore = qScopeGuard([&] { QVERIFY(!dropped || seteuid(0) == 0); });
            return Project::open(scratch.path("p"));
        }();
        QCOMPARE(asReleased(project), linesOf(readFile(fixture("format1.jsonl"))));
        VERIFY_CONTAINS(errorOf([&] { scoreProject(project); }), "for writing");
        QCOMPARE(readFile(scratch.path("p")), bytes);
    }

    void aMigrationLeavesAPrivateBackup() {
        const Scratch scratch;
        const auto ownerOnly = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
        std::filesystem::copy(fixture("format1.revprobe"), scratch.path("p"));
        std::filesystem::permissions(scratch.path("p"), ownerOnly);
        const std::string migrated = exported(Project::open(scratch.path("p")));
        const auto backup = backupOf(scratch.path("p"), 1);
        QCOMPARE(std::filesystem::status(backup).permissions(), ownerOnly);
        QCOMPARE(Database(backup, false).run("PRAGMA user_version"), 1);
        QCOMPARE(exported(Project::open(backup)), migrated);
    }
};

QTEST_GUILESS_MAIN(ReleasedTest)
#include "released_test.moc"
