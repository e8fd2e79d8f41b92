#include "core/store/project_files.h"
#include "tests/workflow/reviewers.h"

#include <QScopeGuard>

#include <unistd.h>

using namespace revprobe;
using namespace revprobe::test;

namespace fs = std::filesystem;

/// Projects on read-only storage, and logs that are left beside them.
class StorageTest : public QObject {
    Q_OBJECT

    static constexpr fs::perms readable = fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read;
    static constexpr fs::perms enterable = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;

    /// Root ignores permissions.
    static void asUser(const std::function<void()>& work) {
        constexpr uid_t nobody = 65534;
        const bool dropped = geteuid() == 0 && seteuid(nobody) == 0;
        const auto restore = qScopeGuard([&] { QVERIFY(!dropped || seteuid(0) == 0); });
        work();
    }

    static std::ptrdiff_t countFiles(const fs::path& folder) {
        return std::distance(fs::directory_iterator(folder), {});
    }

    /// Leaves the files that a crash would, after some pairs more, as "crashed" and its log.
    static void crashAfterAdding(const Scratch& scratch, int first, int count) {
        const Project project = Project::open(scratch.path("project"));
        for (int number = first; number < first + count; ++number) {
            addPair(project, labelledPair(number));
        }
        fs::copy(project.file(), scratch.path("crashed"));
        fs::copy(logOf(project.file()), scratch.path("crashed-wal"));
    }

private slots:
    void aProjectOnReadOnlyStorageOpens_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("documents");
        QTest::newRow("closed") << "project" << 5;
        QTest::newRow("with its log") << "crashed" << 5;
        QTest::newRow("of an earlier format") << "format3" << 3;
    }

    void aProjectOnReadOnlyStorageOpens() {
        QFETCH(QString, name);
        QFETCH(int, documents);
        const Scratch scratch;
        imported(scratch, labelledPairs(2));
        crashAfterAdding(scratch, 2, 3);
        fs::copy(repositoryFile("tests/workflow/released/format3.revprobe"), scratch.path("format3"));
        for (const fs::directory_entry& file : fs::directory_iterator(scratch.path())) {
            fs::permissions(file, readable);
        }
        fs::permissions(scratch.path(), readable | enterable);
        const auto restore = qScopeGuard([&] { fs::permissions(scratch.path(), fs::perms::owner_all); });
        asUser([&] {
            const Project project = Project::open(scratch.path(name.toStdString()));
            QCOMPARE(exported(project, "jsonl").count('\n'), documents);
            VERIFY_CONTAINS(errorOf([&] { addPair(project, labelledPair(9)); }), "for writing");
        });
    }

    void aReadOnlyFileLeavesNothingThatBlocksWriting() {
        asUser([] {
            const Scratch scratch;
            imported(scratch, labelledPairs(2));
            const auto files = countFiles(scratch.path());
            fs::permissions(scratch.path("project"), readable);
            QCOMPARE(Project::open(scratch.path("project")).documents().count(), 2);
            QCOMPARE(countFiles(scratch.path()), files);

            // As an earlier release left them.
            fs::permissions(scratch.write("project-shm", std::string(32768, '\0')), readable);
            fs::permissions(scratch.write("project-wal", ""), readable);
            fs::permissions(scratch.path("project"), ownerOnly);
            QCOMPARE(addPair(Project::open(scratch.path("project")), labelledPair(2)), 3);
        });
    }

    void itsOwnLogIsApplied() {
        const Scratch scratch;
        imported(scratch, labelledPairs(2));
        crashAfterAdding(scratch, 2, 3);
        QCOMPARE(Project::open(scratch.path("crashed")).documents().count(), 5);
        QVERIFY(!fs::exists(scratch.path("crashed-wal")));
    }

    void aLogBesideARestoredBackupIsRefused_data() {
        QTest::addColumn<QString>("backup");
        QTest::newRow("an earlier copy") << "earlier";
        QTest::newRow("a later copy") << "project";
        QTest::newRow("the migration's backup") << "project.format3-backup";
    }

    void aLogBesideARestoredBackupIsRefused() {
        QFETCH(QString, backup);
        const Scratch scratch;
        fs::copy(repositoryFile("tests/workflow/released/format3.revprobe"), scratch.path("project"));
        Project::open(scratch.path("project"));
        fs::copy(scratch.path("project"), scratch.path("earlier"));
        crashAfterAdding(scratch, 10, 3);
        addPair(Project::open(scratch.path("project")), labelledPair(20));

        const std::string restored = readFile(scratch.path(backup.toStdString()));
        const std::string log = readFile(scratch.path("crashed-wal"));
        scratch.write("crashed", restored);
        VERIFY_CONTAINS(errorOf([&] { Project::open(scratch.path("crashed")); }),
                        "crashed-wal belongs to another state");
        QVERIFY(readFile(scratch.path("crashed")) == restored && readFile(scratch.path("crashed-wal")) == log);
        fs::remove(scratch.path("crashed-wal"));
        QCOMPARE_GE(Project::open(scratch.path("crashed")).documents().count(), 3);
    }

    void anyNameIsAFilesName() {
        const Scratch scratch;
        for (const char* name : {"a?mode=ro", "b#1", "50%41", "file:c", "é 肺"}) {
            QCOMPARE(imported(scratch, labelledPairs(1), name).documents().count(), 1);
            QVERIFY(Project::looksLikeOne(scratch.path(name)));
        }
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "storage_test.moc"
