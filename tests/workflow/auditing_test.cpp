#include "core/workflow/audit/retention.h"
#include "core/workflow/audit/samples.h"
#include "tests/workflow/reviewers.h"

using namespace revprobe;
using namespace revprobe::test;

/// The audit's counts in a project: how they follow reviews, samples and deletions.
class AuditingTest : public QObject {
    Q_OBJECT

    static Audit auditOf(const Project& project, std::vector<std::string> by = {}) {
        return Audit::of(auditLetters(project), {std::move(by)});
    }

private slots:
    void aReleasedProjectIsAuditedAsItOpens() {
        const Scratch scratch;
        const Project project = Project::open(
            scratch.write("old.revprobe", readFile(repositoryFile("tests/workflow/released/format3.revprobe"))));
        const Audit audit = auditOf(project);
        QCOMPARE(audit.checked, project.detectors().countScored());
        QCOMPARE_GT(audit.signedOff, 0);
        for (const AuditLetter& letter : auditLetters(project)) {
            const Key original = project.reviews().load(letter.document).original();
            const DocumentResult result = DocumentResult::of(project, project.documents().loadVersion(original));
            QCOMPARE_LT(std::abs(sumOf(letter.expected.value_or(ErrorCounts())) - result.findingCurve().risk()), 1e-3);
        }
    }

    void countsFollowSignOffsUndoAndUpdates() {
        const Scratch scratch;
        const Project project = imported(scratch, openPairs(2));
        QCOMPARE(auditOf(project).basis, Audit::Basis::Nothing);
        say(project, "A", {corrected(drug, "aspirin"), {days, Verdict::Elsewhere}, {home, Verdict::Unsure}});
        QCOMPARE(auditOf(project).signedOff, 0);
        const ReviewStep undone = revert(project, sign(project, "A"));
        QCOMPARE(auditOf(project).signedOff, 0);
        revert(project, undone, ReviewAction::Redo);
        const Audit audit = auditOf(project);
        QCOMPARE(audit.basis, Audit::Basis::ReviewedLetters);
        QCOMPARE(audit.overall.confirmed->value, 1);
        QCOMPARE(audit.unsureFindings, 1 + std::ssize(project.reviews().load(1).opinions().at(0).omissions));
        importPairs(
            project,
            {scratch.write("new.jsonl", R"({"id": "pair-0", "text": "Note.", "summary": "New.", "labels": []})")},
            OnConflict::UpdateAndRetire);
        QCOMPARE(auditOf(project).signedOff, 0);
        QCOMPARE(auditOf(project).labelled, 1);
    }

    void keysComeFromTheFileOrTheImportAndCauseNoConflict() {
        const Scratch scratch;
        const auto file = scratch.write("pairs.csv", "id,text,summary,Ward\na,Note.,One.,7B\nb,Note.,Two.,\n");
        const Project project = Project::inMemory("project");
        importPairs(project, {file}, OnConflict::Refuse, {}, {.keys = {{"ward", "9"}, {"date", "2026-03-04"}}});
        const Audit audit = auditOf(project, {"ward", "month"});
        QCOMPARE(audit.groups.at(0).key, "7B · 2026-03");
        QCOMPARE(audit.groups.at(1).key, "9 · 2026-03");
        project.documents().setKeys(1, {{"author", "night team"}});
        QCOMPARE(importPairs(project, {file}).unchanged, 2);
        QCOMPARE(project.documents().search("Night team"), std::vector<Key>{1});
    }

    void aLaterDrawCoversOnlyTheNewLetters() {
        const Scratch scratch;
        const Project project = imported(scratch, openPairs(20));
        for (const Key key : drawSample(project, {6})) {
            QVERIFY(auditOf(project).basis != Audit::Basis::Sample);
            say(project, "A", {{drug, Verdict::Confirmed}}, key);
            sign(project, "A", key);
        }
        VERIFY_CONTAINS(errorOf([&] { drawSample(project, {6}); }), "nothing to draw");
        importPairs(project, {scratch.write("more.jsonl", openPairs(30))});
        QCOMPARE_GT(std::ranges::min(drawSample(project, {4})), 20);
        const Audit audit = auditOf(project);
        QCOMPARE(audit.sample.covered, 20);
        QCOMPARE(audit.overall.confirmed->value, 1);
        discardLastSample(project);
        QCOMPARE(auditOf(project).sample.drawn, 6);
    }

    void oldPairsGoAndLeaveOnlyTheirCounts() {
        const Scratch scratch;
        const std::string old =
            R"({"id": "old", "text": "Secret note.", "summary": "Secret letter of days.", "ward": "7B", "patient": "Secret name", "date": "2026-03-17"})";
        const Project project = imported(scratch, old + "\n" + openPairs(1));
        say(project, "A", {{.span = {0, 6}, .verdict = Verdict::Confirmed, .comment = "Secret remark"}});
        ReviewEditor(project, 1, "A").signOff(project, 1, {}, {LetterOutcome::Returned, "Secret message"});
        const Database raw(project.file(), false);
        raw.run("UPDATE versions SET created = datetime('now', '-31 days') WHERE document = 1");
        QCOMPARE(deleteExpired(project).documents, 0);
        project.audit().setRetention({.days = 32});
        QCOMPARE(deleteExpired(project).documents, 0);
        project.audit().setRetention({.days = 30});
        QCOMPARE(deleteExpired(project).documents, 1);

        for (const auto& entry : std::filesystem::directory_iterator(scratch.path())) {
            if (entry.path().filename().string().starts_with("project")) {
                const std::string bytes = readFile(entry.path());
                QVERIFY(bytes.find("Secret") == std::string::npos && bytes.find("2026-03-17") == std::string::npos);
            }
        }
        const Audit audit = auditOf(project, {"ward"});
        QVERIFY(audit.deleted == 1 && audit.returned == 1 && audit.overall.letters == 2);
        QCOMPARE(audit.groups.at(1).confirmed->value, 1);
        QVERIFY(audit.groups.at(1).documents.empty());
        QCOMPARE(audit.months.at(0).key, "2026-03");
        importPairs(project, {scratch.write("again.jsonl", old)});
        QCOMPARE(auditOf(project).overall.letters, 2);
    }
};

QTEST_GUILESS_MAIN(AuditingTest)
#include "auditing_test.moc"
