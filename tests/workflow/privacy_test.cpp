#include "core/detector/detector_file.h"
#include "core/research/experiment.h"
#include "core/research/shards.h"
#include "core/workflow/documents/deletion.h"
#include "core/workflow/export/export.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/projects.h"

using namespace revprobe;
using namespace revprobe::test;
namespace fs = std::filesystem;

class PrivacyTest : public QObject {
    Q_OBJECT

    static bool anyFileHolds(const Scratch& scratch, std::string_view bytes) {
        return std::ranges::any_of(fs::directory_iterator(scratch.path()), [&](const fs::directory_entry& file) {
            return file.path().filename().string().starts_with("project") &&
                   readFile(file).find(bytes) != std::string::npos;
        });
    }

private slots:
    void projectsAndExportsAreForTheirOwnerOnly() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(2));
        exportProject(project, {"jsonl"}, scratch.path("export"));
        exportProject(project, {"brat"}, scratch.path("brat"));
        saveDetector(readDetector(repositoryFile("tests/workflow/released/format1.detector")),
                     scratch.path("detector"));
        for (const fs::directory_entry& file : fs::directory_iterator(scratch.path())) {
            const bool shared =
                (file.status().permissions() & (fs::perms::group_all | fs::perms::others_all)) != fs::perms::none;
            QVERIFY2(!shared || file.path().filename() == "pairs.jsonl", file.path().c_str());
        }
    }

    void aDeletedDocumentLeavesNoByteButItsTombstone() {
        const Scratch scratch;
        Document secret = labelledPair(50);
        secret.source += " Zebrafish" + std::string(9000, ' ');
        secret.summary += " Quokka.";
        secret.metadata = R"({"name": "Wombat"})";
        const Project project = imported(scratch, toNativeLine(secret, nullptr) + "\n" + labelledPairs(6));
        secret.source = "Axolotl";
        importPairs(project, {scratch.write("again", toNativeLine(secret, nullptr))}, OnConflict::Update);
        runExperiment(engine, project,
                      {.models = {smallModel("qwen3").string()},
                       .classifiers = {"logistic"},
                       .baselines = {"attention_chain"},
                       .folds = 2},
                      {DeviceChoice::Cpu});
        trainProject(engine, project, {.classifier = "logistic"});
        const Measurement measured =
            *project.measurements().load(1, project.documents().load(1).version, {block::paper});
        const std::array<std::string_view, 6> traces{
            "Zebrafish",
            "Axolotl",
            "Quokka",
            "Wombat",
            Blob::of(std::span(measured.tokens).last(4)).bytes,
            Blob::of(measured.blocks.at(block::paper).column("entropy").last(4)).bytes};
        QVERIFY(std::ranges::all_of(traces, [&](std::string_view trace) { return anyFileHolds(scratch, trace); }));

        const Project alsoOpen = Project::open(project.file());
        QString warnings;
        QCOMPARE(deleteDocuments(project, {1}, collecting(warnings)).runs, 4); // With the two controls.
        QVERIFY(std::ranges::none_of(traces, [&](std::string_view trace) { return anyFileHolds(scratch, trace); }));
        VERIFY_CONTAINS(warnings, "trained on deleted text");
        QCOMPARE(alsoOpen.erasure().tombstones().at(0).id, "pair-50");
        QCOMPARE(scoreProject(alsoOpen).scored, 6);
    }

    void severalDocumentsGoAtOnce() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(4));
        QCOMPARE(deleteDocuments(project, {1, 2, 4}).documents, 3);
        QCOMPARE(project.documents().all(), std::vector<Key>{3});
        QCOMPARE(project.erasure().tombstones().at(2).id, "pair-3");
        QCOMPARE(Database(project.file(), false).run("SELECT count(*) FROM sources"), 1);
    }

    void deletingReachesBackupsAndParts_data() {
        QTest::addColumn<int>("format");
        for (const int format : {1, 2, 3}) {
            QTest::addRow("format %d", format) << format;
        }
    }

    void deletingReachesBackupsAndParts() {
        QFETCH(int, format);
        const Scratch scratch;
        fs::copy(repositoryFile("tests/workflow/released/format" + std::to_string(format) + ".revprobe"),
                 scratch.path("project"));
        const Project project = Project::open(scratch.path("project"));
        const std::string source = project.documents().load(2).content.source;
        const fs::path part = partFileOf(project.file(), {1, 1});
        createFolder(part.parent_path());
        probeShard(engine, project, {1, 1}, part, {.model = smallModel().string(), .runtime = {DeviceChoice::Cpu}});
        const auto holders = [&] {
            return std::ranges::count_if(
                std::array{project.file(), backupOf(project.file(), format), part},
                [&](const fs::path& file) { return readFile(file).find(source) != std::string::npos; });
        };
        QCOMPARE(holders(), 3);
        QVERIFY(deleteDocuments(project, {2}).finished);
        QCOMPARE(holders(), 0);
        QCOMPARE(Project::open(part).documents().count(), 2);
        QCOMPARE(Project::open(backupOf(project.file(), format)).documents().count(), 2);
    }

    void anInterruptedDeletionIsFinishedAtTheNextOpening() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(3));
        addPair(project, {"secret", "Zebrafish.", "Quokka."});
        Database(project.file(), false).run("VACUUM INTO ?", backupOf(project.file(), 3).string());
        project.transaction([&] { project.erasure().removeDocuments({4}); });
        QVERIFY(anyFileHolds(scratch, "Zebrafish") && !project.erasure().tombstones().at(0).finished);

        // A reader keeps the old pages in use.
        project.snapshot([&] {
            project.documents().count();
            QVERIFY(!Project::open(project.file()).erasure().tombstones().at(0).finished);
        });
        QVERIFY(Project::open(project.file()).erasure().tombstones().at(0).finished);
        QVERIFY(!anyFileHolds(scratch, "Zebrafish") && !anyFileHolds(scratch, "Quokka"));
    }

    void deletingTakesTheHistoryAndNamesWhatRemains() {
        const Scratch scratch;
        fs::copy(repositoryFile("tests/workflow/released/format2.revprobe"), scratch.path("project"));
        const Project project = Project::open(scratch.path("project"));
        addPair(project, {"sibling", project.documents().load(3).content.source, "Rest."});
        QVERIFY(!project.reviews().eventsOf(3).empty());
        QString warnings;
        deleteDocuments(project, {3}, collecting(warnings));
        QVERIFY(project.reviews().eventsOf(3).empty());
        const Database backup(scratch.path("project.format2-backup"), false);
        QCOMPARE(backup.run("PRAGMA user_version"), 2);
        QCOMPARE(keysOf(backup.query("SELECT id FROM documents")), (std::vector<Key>{1, 2}));
        VERIFY_CONTAINS(warnings, "document sibling has it too");
        const Database raw(project.file(), false);
        QCOMPARE(raw.run("SELECT count(*) FROM sqlite_schema WHERE type = 'trigger'"), 2);
        QVERIFY(!raw.query("PRAGMA foreign_key_check").next());
    }
};

QTEST_GUILESS_MAIN(PrivacyTest)
#include "privacy_test.moc"
