#include "core/workflow/examples.h"
#include "core/workflow/export/export.h"
#include "core/workflow/labelled.h"
#include "core/workflow/review/editor.h"
#include "core/workflow/review/history.h"
#include "core/workflow/review/merge.h"
#include "core/workflow/review/record.h"
#include "core/workflow/training/learn.h"
#include "tests/support/engine.h"
#include "tests/workflow/reviewers.h"

using namespace revprobe;
using namespace revprobe::test;

class ReviewingTest : public QObject {
    Q_OBJECT

    static std::vector<Span> labelsOf(const Project& project) {
        std::vector<Span> spans;
        std::ranges::transform(LabelledDocument::load(project, 1).document.content.labels.value(),
                               std::back_inserter(spans), &Label::span);
        return spans;
    }

    Scratch cache_;

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", cache_.path().string()); }

    void onlyASignOffMakesLabels() {
        const Scratch scratch;
        const Project project = imported(scratch, openPairs(1));
        say(project, "A",
            {{drug, Verdict::Confirmed}, {days, Verdict::Elsewhere}, {home}, {{0, 3}, Verdict::Dismissed}});
        QVERIFY(!LabelledDocument::load(project, 1).document.content.labels);
        sign(project, "A");
        QCOMPARE(labelsOf(project), (std::vector{days, drug}));
        QCOMPARE(LabelledDocument::load(project, 1).unsure, std::vector{home});
        QCOMPARE(statusesFor(project, "A").at(1), ReviewStatus::SignedOff);
        QCOMPARE(statusesFor(project, "B").at(1), ReviewStatus::SignedOffByOthers);

        say(project, "A", {{{4, 10}, Verdict::Confirmed}});
        QCOMPARE(statusesFor(project, "A").at(1), ReviewStatus::InProgress);
        QVERIFY(!LabelledDocument::load(project, 1).document.content.labels);
    }

    void anUndoIsMoreHistory() {
        const Scratch scratch;
        const Project project = imported(scratch, openPairs(1));
        const ReviewStep undone =
            revert(project, say(project, "A", {{drug, Verdict::Confirmed}, {days, Verdict::Unsure}}));
        QVERIFY(ReviewEditor(project, 1, "A").review().findings.empty());
        QCOMPARE(statusesFor(project, "A").at(1), ReviewStatus::New);
        revert(project, undone, ReviewAction::Redo);
        QCOMPARE(ReviewEditor(project, 1, "A").review().findings.size(), 2);
        QCOMPARE(historyOf(project, 1).size(), 6);
        for (const char* sql : {"DELETE FROM review_events", "UPDATE review_events SET reviewer = 'B'"}) {
            VERIFY_CONTAINS(errorOf([&] { Database(project.file(), false).run(sql); }), "only ever added to");
        }
    }

    void aCorrectionIsANewVersionAndItsErrorStillALabel() {
        const Scratch scratch;
        const Project project = imported(scratch, openPairs(1));
        say(project, "A", {{days, Verdict::Confirmed, {}, {}, "💊"}, {home, Verdict::Confirmed}});
        VERIFY_CONTAINS(errorOf([&] { say(project, "A", {{{4, 12}, Verdict::Confirmed, {}, {}, "x"}}); }),
                        "another correction");
        const ReviewStep undone = revert(project, checkAgain(project, "A"));
        QCOMPARE(project.documents().load(1).content.summary, labelledPair(0).summary);
        revert(project, undone, ReviewAction::Redo);
        QCOMPARE(project.documents().load(1).content.summary, "You stayed 💊. Take warfarin, and rest at home.");
        QCOMPARE(ReviewEditor(project, 1, "A").review().findings.at(0).span, Span(41, 45));
        VERIFY_CONTAINS(errorOf([&] { ReviewEditor(project, 1, "A", 1).reopen(project); }), "earlier version");

        say(project, "A", {{{19, 27}, Verdict::Confirmed, {}, {}, "aspirin"}, {{11, 12}, Verdict::Confirmed}});
        sign(project, "A");
        QCOMPARE(labelsOf(project), (std::vector{days, drug, home}));
        const ReviewRecord record = ReviewRecord::load(project, 1, nullptr, 1);
        QCOMPARE(record.approved.text, "You stayed 💊. Take aspirin, and rest at home.");
        QVERIFY(!record.approvedCheck.checked);
        QVERIFY(record.entries.at(0).words == "💊" && record.entries.at(0).inCorrectedText);
        QCOMPARE(record.entries.at(2).words, "warfarin");
        VERIFY_CONTAINS(exported(project, "corrected"), "Take aspirin");
        VERIFY_CONTAINS(exported(project, "reviewed"), "2 days. Take warfarin");
        QCOMPARE(importPairs(project, {scratch.path("pairs.jsonl")}).unchanged, 1);
        QCOMPARE(probeProject(engine, project, withModel()).probed, 2);
    }

    void copiesMergeAndAThirdSettles() {
        const Scratch scratch;
        const Project ours = imported(scratch, openPairs(1), "ours");
        const Project theirs = imported(scratch, labelledPairs(1, 5) + openPairs(1), "theirs");
        say(ours, "A", {{drug, Verdict::Confirmed}, {days, Verdict::Confirmed}});
        sign(ours, "A");
        say(theirs, "B", {{drug, Verdict::Confirmed, {}, {}, "aspirin"}}, 2);
        checkAgain(theirs, "B", 2);
        sign(theirs, "B", 2);
        sign(theirs, "B", 1);
        const Project late = imported(scratch, openPairs(1), "late");
        sign(late, "D");

        const MergeResult merged = mergeReviews(ours, theirs.file());
        QVERIFY(merged.documents == 1 && merged.unmatched == 1 && merged.setAside == 1);
        QCOMPARE(mergeReviews(ours, theirs.file()).events, 0);
        VERIFY_CONTAINS(errorOf([&] { mergeReviews(ours, ours.file()); }), "the project itself");
        QCOMPARE(*overviewOfReviews(ours).agreement.wordF1(), 0.5);
        QCOMPARE(statusesFor(ours, "C").at(1), ReviewStatus::Disputed);
        QCOMPARE(LabelledDocument::load(ours, 1).unsure, std::vector{days});
        QVERIFY(!ReviewEditor(ours, 1, "A").settling());
        QVERIFY(ReviewEditor(ours, 1, "B").review().signedOff());

        const ReviewEditor third(ours, 1, "C");
        Finding difference = third.items(1).at(1);
        QVERIFY(third.settling() && difference.verdict == Verdict::Open && third.othersOn(days).size() == 2);
        difference.verdict = Verdict::Dismissed;
        say(ours, "C", {difference});
        sign(ours, "C");
        QCOMPARE(statusesFor(ours, "A").at(1), ReviewStatus::Settled);
        QCOMPARE(labelsOf(ours), std::vector{drug});
        QCOMPARE(*overviewOfReviews(ours).agreement.wordF1(), 0.5);
        VERIFY_CONTAINS(exported(ours, "corrected"), "Take aspirin");

        mergeReviews(ours, late.file());
        QCOMPARE(statusesFor(ours, "A").at(1), ReviewStatus::Disputed);
    }

    void aCorrectionInACopyBecomesCurrentWhereNobodyElseReviewed() {
        const Scratch scratch;
        const Project ours = imported(scratch, openPairs(1), "ours");
        const Project theirs = imported(scratch, openPairs(1), "theirs");
        say(theirs, "B", {{drug, Verdict::Confirmed, {}, {}, "aspirin"}});
        checkAgain(theirs, "B");
        mergeReviews(ours, theirs.file());
        QCOMPARE(ours.documents().load(1).content, theirs.documents().load(1).content);
        QCOMPARE(exported(ours, "history"), exported(theirs, "history"));

        say(ours, "B", {{days, Verdict::Confirmed}});
        sign(theirs, "B");
        QCOMPARE(mergeReviews(ours, theirs.file()).forked, 1);
        QCOMPARE(statusesFor(ours, "B").at(1), ReviewStatus::InProgress);
    }

    void aFormulaInAnyCellStaysText() {
        const Scratch scratch;
        const Project project =
            imported(scratch, R"json({"id": "=id", "text": "=SUM(A1) went up.", "summary": "=SUM(A1) went up."})json");
        say(project, "=name", {{{0, 8}, Verdict::Confirmed, "=type", "=comment", "=correction"}});
        for (const char* format : {"findings", "history"}) {
            const QString csv = exported(project, format);
            QCOMPARE_GE(csv.count("'="), 6);
            QCOMPARE(csv.count("'="), csv.count("="));
            QCOMPARE(csv.section('\n', 0, 0).count(','), csv.section('\n', 1, 1).count(','));
        }
    }

    void reviewsOutrankLabelsAndLeaveOutWhatIsUnsure() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(3));
        probeProject(engine, project, withModel());
        say(project, "A", {{days, Verdict::Confirmed}, {drug, Verdict::Dismissed}, {home, Verdict::Unsure}});
        sign(project, "A");
        const Example example = LabelledSet::load(project, 1, {}).examples.front();
        QVERIFY(example.positives() > 0);
        for (std::size_t token = 0; token < example.tokens.size(); ++token) {
            QVERIFY(!example.tokens[token].span.overlaps(home));
            QVERIFY(!example.labels[token] || example.tokens[token].span.overlaps(days));
        }
        QCOMPARE(trainProject(engine, project, {}).trainingData.pairs, 3);
    }

    void aReviewOverrulesOnlyTheLabelsThatItDecidedOn() {
        const Scratch scratch;
        const Project project = imported(scratch, labelledPairs(2));
        say(project, "A", {{days, Verdict::Confirmed}});
        sign(project, "A");
        QCOMPARE(labelsOf(project), (std::vector{days, drug}));
        Finding conflict = ReviewEditor(project, 1, "A").items(1).front();
        QVERIFY(conflict.span.overlaps(drug));
        conflict.verdict = Verdict::Dismissed;
        say(project, "A", {conflict, {home, Verdict::Unsure}});
        sign(project, "A");
        QCOMPARE(labelsOf(project), std::vector{days});

        probeProject(engine, project, withModel());
        const DocumentResult result = DocumentResult::load(project, 1);
        const QStringList rows = exported(project, "tokens").split('\n');
        for (int token = 0; token < result.tokens.size(); ++token) {
            const Span span = result.tokens[token].span;
            const bool isSpace = labelledPair(0).summary.substr(span.start, span.size()) == " ";
            const QString expected =
                span.overlaps(home) ? "" : QString::number(span.overlaps(days) && !isSpace ? 1 : 0);
            QCOMPARE(rows[token + 1].section(',', -5, -5), expected);
        }
    }

    void aTwinMayHaveAnUnsureSpanAndNeedsNoGroup() {
        const Scratch scratch;
        std::string lines = labelledPairs(6);
        for (int number = 0; number < 6; ++number) {
            Document twin = labelledPair(number);
            twin.id += "-twin";
            twin.source += " Also on warfarin.";
            twin.labels->clear();
            lines += toNativeLine(twin, nullptr) + "\n";
        }
        const Project project = imported(scratch, lines);
        probeProject(engine, project, withModel());
        say(project, "A", {{days, Verdict::Unsure}}, 7);
        sign(project, "A", 7);
        QCOMPARE(trainProject(engine, project, {}).trainingData.pairs, 12);
        for (Key key = 1; key <= 6; ++key) {
            QCOMPARE(DocumentResult::load(project, key).fold.value(), DocumentResult::load(project, key + 6).fold);
        }
    }

    void learningComparesFirstAndChangesNothing_data() {
        QTest::addColumn<bool>("withDetector");
        QTest::newRow("adapting one from elsewhere") << true;
        QTest::newRow("training anew") << false;
    }

    void learningComparesFirstAndChangesNothing() {
        QFETCH(bool, withDetector);
        const Scratch scratch;
        ProbeOptions options = withModel();
        options.keepStates = KeepStates::Never;
        if (withDetector) {
            const Project elsewhere = imported(scratch, labelledPairs(4, 100), "elsewhere");
            probeProject(engine, elsewhere, withModel());
            options.successor = StoredDetector{.detector = trainProject(engine, elsewhere, {})};
        }
        const Project project = imported(scratch, openPairs(8));
        probeProject(engine, project, options);
        const auto active = project.detectors().active();
        VERIFY_CONTAINS(errorOf([&] { learnFromReviews(engine, project, {}); }), "no document is signed off");
        for (Key document = 1; document <= 7; ++document) {
            say(project, "A", {{days, Verdict::Confirmed}, {home, Verdict::Confirmed}, {drug, Verdict::Dismissed}},
                document);
            sign(project, "A", document);
            if (withDetector && document == 2) {
                VERIFY_CONTAINS(errorOf([&] { learnFromReviews(engine, project, {}); }), "There are 4, in 2.");
            }
        }
        const Retraining retraining = learnFromReviews(engine, project, {});
        QCOMPARE(project.detectors().active(), active);
        QCOMPARE(retraining.adapted, withDetector);
        QCOMPARE(retraining.after.tokens.documents, 7);
        QCOMPARE_GT(*retraining.after.tokens.auprc.value,
                    retraining.before ? *retraining.before->tokens.auprc.value : retraining.after.tokens.prevalence());

        const QString history = exported(project, "history");
        adoptDetector(project, retraining.detector);
        QVERIFY(DocumentResult::load(project, 1).fold);
        QCOMPARE(exported(project, "history"), history);
        QCOMPARE(learnFromReviews(engine, project, {}).after.tokens.auprc.value, retraining.after.tokens.auprc.value);
    }
};

QTEST_GUILESS_MAIN(ReviewingTest)
#include "reviewing_test.moc"
