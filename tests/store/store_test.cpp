#include "core/store/project.h"
#include "tests/support/support.h"

using namespace revprobe;
using namespace revprobe::test;
using namespace std::string_literals;

namespace {

Measurement measurement() {
    Measurement measured{{{5, {0, 1}}, {9, {1, 2}}}, {{block::paper, FeatureTable(2)}}, 3};
    measured.blocks[block::paper].add("entropy", std::array{1.5F, 1e-30F});
    measured.blocks[block::paper].add("pmi", std::array{-2.0F, 3e20F});
    return measured;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void textComesBackExactly() {
        const Scratch scratch;
        const Project project = Project::openOrCreate(scratch.path("p"));
        std::mt19937 random(1);
        for (int round = 0; round < 40; ++round) {
            Document document{"'; --" + std::to_string(round), awkwardText(random, round),
                              "a\0b"s + awkwardText(random, 9), "g", "test"};
            if (round % 3 > 0) {
                document.labels = std::vector<Label>(round % 3 - 1, {{0, 1}, "type", "{\"by\":1}"});
            }
            QVERIFY(project.documents().load(project.documents().add(document)).content == document);
        }
        QCOMPARE(project.documents().countAnnotated(), 26);
    }

    void searchTakesWildcardsLiterally() {
        const Scratch scratch;
        const Project project = Project::openOrCreate(scratch.path("p"));
        const Key percent = project.documents().add({"a", "EF 40%", "Weak heart"});
        project.documents().add({"b", "EF 400", "Typo"});
        QCOMPARE(project.documents().search("ef 40%"), std::vector{percent});
    }

    void aNewTextIsStaleButNewLabelsAreNot() {
        const Scratch scratch;
        const Project project = Project::openOrCreate(scratch.path("p"));
        const StoredDocument first = project.documents().load(project.documents().add({"a", "source", "ab"}));
        const Key measurementSet = project.measurements().use({"model", "rev", "float32"}, "paper-93").key;
        project.measurements().save(measurementSet, first.version, measurement());
        const auto loaded = project.measurements().load(measurementSet, first.version, {block::paper});
        QCOMPARE(loaded->tokens, measurement().tokens);
        QCOMPARE(loaded->blocks.at(block::paper).values(), measurement().blocks.at(block::paper).values());
        QCOMPARE(project.measurements().countWindowed(measurementSet), 1);

        project.documents().update(first, {.id = "a", .source = "source", .summary = "ab", .labels = {{{{0, 1}}}}});
        QCOMPARE(project.measurements().countProbed(measurementSet), 1);
        project.documents().update(first, {"a", "source", "abc"});
        QCOMPARE(project.measurements().countProbed(measurementSet), 0);
        QVERIFY(project.measurements().load(measurementSet, first.version));
    }

    void aFailedTransactionLeavesNothing() {
        const Scratch scratch;
        const Project project = Project::openOrCreate(scratch.path("p"));
        QVERIFY_THROWS_EXCEPTION(Cancelled, project.transaction([&] {
            project.documents().add({"a", "source", "summary"});
            throw Cancelled();
        }));
        QCOMPARE(project.documents().count(), 0);
    }

    void otherFilesAreRefusedAndUntouched() {
        const Scratch scratch;
        scratch.write("notes", "Not a database, and long enough to be read as one.");
        Database(scratch.path("foreign"), true).runScript("CREATE TABLE theirs (x)");
        Project::openOrCreate(scratch.path("newer"));
        Database(scratch.path("newer"), false).runScript("PRAGMA user_version = 99");
        for (const auto& [name, cause] : {std::pair{"notes", "not a RevProbe project"},
                                          {"foreign", "not a RevProbe project"},
                                          {"newer", "newer RevProbe"}}) {
            const std::string before = readFile(scratch.path(name));
            VERIFY_CONTAINS(errorOf([&] { Project::openOrCreate(scratch.path(name)); }), cause);
            QVERIFY(readFile(scratch.path(name)) == before);
        }
        VERIFY_CONTAINS(errorOf([&] { Project::open(scratch.path("absent")); }), "no such project");
        QVERIFY(!std::filesystem::exists(scratch.path("absent")));
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
