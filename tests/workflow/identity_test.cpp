#include "core/workflow/documents/deletion.h"
#include "tests/support/engine.h"
#include "tests/workflow/reviewers.h"

using namespace revprobe;
using namespace revprobe::test;

/// One patient's text, results and review never become another's.
class IdentityTest : public QObject {
    Q_OBJECT

    static ImportResult update(const Scratch& scratch, const Document& pair, OnConflict onConflict) {
        return importPairs(scratch.path("project"), {scratch.write("update", toNativeLine(pair, nullptr))}, onConflict);
    }

private slots:
    void aDeletedDocumentsKeysAreNeverUsedAgain() {
        const Scratch scratch;
        const Project project = imported(scratch, openPairs(2));
        const ReviewStep step = say(project, "A", {corrected(drug, "aspirin")}, 2);
        const ReviewEditor shown(project, 2, "A");

        const Project elsewhere = Project::open(project.file());
        deleteDocuments(elsewhere, {2});
        const StoredDocument next = elsewhere.documents().load(addPair(elsewhere, labelledPair(7)));
        QVERIFY(next.key == 3 && next.version == 3);

        const std::array<std::function<void()>, 5> writes{
            [&] { shown.signOff(project, 1, "setting"); }, [&] { shown.rewrite(project, "New.", 1); },
            [&] { revert(project, step); }, [&] { project.measurements().save(1, 2, {}); },
            [&] { project.documents().update(shown.result().document, labelledPair(1)); }};
        for (const auto& write : writes) {
            VERIFY_CONTAINS(errorOf(write), "has been deleted");
        }
        QVERIFY(project.reviews().eventsOf(3).empty());
    }

    void aDeletionDuringAProbeIsNoDamage() {
        const Scratch scratch;
        const Project project = imported(scratch, openPairs(4));
        const ProbeResult result = probeProject(engine, project, withModel(), {}, [&](Key saved) {
            if (saved == 1) {
                const Project elsewhere = Project::open(project.file());
                deleteDocuments(elsewhere, {3, 4});
                addPair(elsewhere, labelledPair(9));
            }
        });
        QCOMPARE(result.probed, 2);
        QVERIFY(DocumentResult::load(project, project.documents().find("pair-9").value()).tokens.empty());
    }

    void aMadeUpIdReplacesNobody() {
        const Scratch scratch;
        const auto first = scratch.write("monday/export.csv", "text,summary\nHas gout.,You have gout.\n");
        const auto second = scratch.write("friday/export.csv", "text,summary\nHas asthma.,You have asthma.\n");
        for (const OnConflict onConflict : {OnConflict::Refuse, OnConflict::UpdateAndRetire}) {
            const Project project = Project::inMemory("project");
            importPairs(project, {first});
            QCOMPARE(importPairs(project, {second}, onConflict).renamed, 1);
            QCOMPARE(project.documents().load(1).content.source, "Has gout.");
            QCOMPARE(project.documents().load(2).content.id, "export-1 (2)");
            const ImportResult again = importPairs(project, {second, first}, onConflict);
            QCOMPARE(again.unchanged, 2);
            QCOMPARE(again.documents, (std::vector<Key>{2, 1}));
        }

        const Project project = Project::inMemory("project");
        QCOMPARE(importPairs(project, {first, second, second}).added, 2);
        const ImportResult shifted = importPairs(
            project, {scratch.write("export.csv", "text,summary\nHas flu.,You have flu.\nHas gout.,You have gout.\n")});
        QVERIFY(shifted.added == 1 && shifted.unchanged == 1);
    }

    void labelsStillReachAPairWithAMadeUpId() {
        const Scratch scratch;
        Document pair = labelledPair(0);
        pair.id.clear();
        const auto labels = std::exchange(pair.labels, {});
        update(scratch, pair, OnConflict::Refuse);
        pair.labels = labels;
        QCOMPARE(update(scratch, pair, OnConflict::Update).updated, 1);
        QCOMPARE(Project::open(scratch.path("project")).documents().countAnnotated(), 1);
    }

    void anUpdateAsksBeforeItRetiresAReviewWhichComesBackWithItsText() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(1));
        say(project, "A", {corrected(drug, "aspirin")});
        checkAgain(project, "A");
        sign(project, "A");
        const QString signedOff = exported(project, "corrected");

        Document spaced = labelledPair(0);
        spaced.summary += " ";
        VERIFY_CONTAINS(errorOf([&] { update(scratch, spaced, OnConflict::Update); }), ": 1 (signed off: 1)");
        QCOMPARE(exported(project, "corrected"), signedOff);
        QCOMPARE(update(scratch, spaced, OnConflict::UpdateAndRetire).retiredReviews, 1);
        QCOMPARE(statusesFor(project, "A").at(1), ReviewStatus::New);

        Document back = labelledPair(0);
        back.labels.reset();
        QCOMPARE(update(scratch, back, OnConflict::Update).retiredReviews, 0);
        QCOMPARE(exported(project, "corrected"), signedOff);
        QCOMPARE(statusesFor(project, "A").at(1), ReviewStatus::SignedOff);
        QCOMPARE(project.documents().loadVersion(1).content, labelledPair(0));
        QCOMPARE(project.documents().load(1).version, 2);
    }

    void newLabelsRetireNothing() {
        const Scratch scratch;
        const Project project = imported(scratch, openPairs(1));
        sign(project, "A");
        QCOMPARE(update(scratch, labelledPair(0), OnConflict::Update).updated, 1);
        QCOMPARE(statusesFor(project, "A").at(1), ReviewStatus::SignedOff);
    }
};

QTEST_GUILESS_MAIN(IdentityTest)
#include "identity_test.moc"
