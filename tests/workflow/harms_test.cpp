#include "core/workflow/labelled.h"
#include "core/workflow/review/history.h"
#include "core/workflow/review/items.h"
#include "core/workflow/review/merge.h"
#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/workflow/reviewers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace revprobe;
using namespace revprobe::test;

class HarmsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    /// The detector is a toy, so only what counts at any threshold is looked at.
    Project checked(const std::string& pairs, const char* name) const {
        Project project = imported(scratch_, pairs, name);
        probeProject(engine, project, withModel());
        adoptDetector(project, scratch_.path("toy.detector"));
        project.detectors().chooseThreshold(Scorer::require(project).key(), 1);
        return project;
    }

    static QList<QJsonObject> linesOf(const Project& project) {
        QList<QJsonObject> lines;
        for (const QString& line : exported(project, "jsonl").split('\n', Qt::SkipEmptyParts)) {
            lines << QJsonDocument::fromJson(line.toUtf8()).object();
        }
        return lines;
    }

    static QStringList valuesOf(const QJsonValue& list, const char* key) {
        QStringList values;
        for (const auto& each : list.toArray()) {
            values << each.toObject()[key].toString();
        }
        return values;
    }

    static bool overlapsAny(const QJsonArray& found, const QJsonValue& place) {
        const auto spanOf = [](const QJsonValue& value) { return Span{value["start"].toInt(), value["end"].toInt()}; };
        return std::any_of(found.begin(), found.end(),
                           [&](const QJsonValue& each) { return spanOf(each).overlaps(spanOf(place)); });
    }

    Project withOmission(const char* name) const {
        return checked(
            toNativeLine({"a", "Admitted with an ulcer. Started pantoprazole 40 mg BID.", "You had an ulcer."},
                         nullptr),
            name);
    }

    static void decide(const Project& project, const char* reviewer, Verdict verdict,
                       std::optional<std::string> line = {}) {
        Finding omission = ReviewEditor(project, 1, reviewer).items(1).at(0);
        omission.verdict = verdict;
        omission.correction = std::move(line);
        say(project, reviewer, {omission});
    }

private slots:
    void initTestCase() {
        const Project project = imported(scratch_, labelledPairs(4), "training");
        probeProject(engine, project, withModel());
        const Detector detector = trainProject(engine, project, {});
        QVERIFY(std::ranges::count(detector.columns, "fact_conflicts") == 1);
        saveDetector(detector, scratch_.path("toy.detector"));
    }

    void theKnownCasesComeOutRight() {
        const QList<QJsonObject> lines =
            linesOf(checked(readFile(repositoryFile("tests/cases/31-harms.jsonl")), "cases"));
        QStringList flagged;
        for (const QJsonObject& line : lines) {
            flagged << valuesOf(line["flags"], "text").join("; ");
        }
        QCOMPARE(flagged,
                 QStringList({"No known drug allergies; were normal; right; Continue apixaban; 1.25 mg; once daily",
                              "levofloxacin; 14 days", "HER2+; ER-; > 70", "5 mg", "chlorpromazine"}));
        const QJsonObject status = lines[0]["flags"][3].toObject();
        QCOMPARE(status["severity"], "high");
        VERIFY_CONTAINS(status["reason"].toString(), "Letter: “Continue apixaban”. Note: “Apixaban STOPPED");
        QVERIFY(lines[0]["text"].toString().mid(status["evidence"][0]["start"].toInt()).startsWith("Apixaban"));
        QCOMPARE(valuesOf(lines[0]["omissions"], "text"), QStringList("Started pantoprazole 40 mg BID"));
        QCOMPARE(valuesOf(lines[0]["omissions"], "kind"), QStringList("started"));
    }

    /// These letters were looked at while the rules were written, so the bounds guard against a fall and measure
    /// nothing.
    void aPartOfTheLettersGoesThroughToTheFlags() {
        QProcess expand;
        expand.start("python3",
                     {QString::fromStdString(repositoryFile("resources/harms/pairs").string()),
                      QString::fromStdString(repositoryFile("resources/harms/development/a.jsonl").string())});
        QVERIFY(expand.waitForFinished() && expand.exitCode() == 0);
        constexpr int pairsOfFourNotes = 32;
        const QByteArray pairs = expand.readAllStandardOutput().split('\n').first(pairsOfFourNotes).join('\n');
        int errors = 0;
        int omissions = 0;
        qsizetype falseOnes = 0;
        for (const QJsonObject& line : linesOf(checked(pairs.toStdString(), "letters"))) {
            if (line.contains("error")) {
                errors += overlapsAny(line["flags"].toArray(), line["error"]) ? 1 : 0;
            } else if (line.contains("omission")) {
                omissions += overlapsAny(line["omissions"].toArray(), line["omission"]["places"][0]) ? 1 : 0;
            } else {
                falseOnes += line["flags"].toArray().size() + line["omissions"].toArray().size();
            }
        }
        QCOMPARE_GE(errors, 17);
        QCOMPARE_GE(omissions, 7);
        QCOMPARE_LE(falseOnes, 2);
    }

    void whatAgreesIsNotFlaggedAndTheCurveCountsAsTheFindingsDo() {
        const Project project =
            checked(toNativeLine({"a", "Start Lasix 40 mg BID. Stop naproxen. Allergic to latex.",
                                  "Shovel snow. Take furosemide 40 mg twice a day. Continue naproxen."},
                                 nullptr),
                    "curve");
        const DocumentResult result = DocumentResult::load(project, 1);
        QVERIFY(std::ranges::none_of(result.flags(0), [](const Flag& flag) { return flag.span.overlaps({18, 46}); }));
        project.list([&](const ScoredPair&, const std::optional<FlagCurve>& curve) {
            QCOMPARE(curve->gravest, Severity::High);
            for (const float threshold : {0.0F, 0.3F, 1.0F}) {
                QCOMPARE(curve->countAt(threshold), result.flags(threshold).size() + 1);
            }
        });
        const std::vector<Finding> items = ReviewEditor(project, 1, "A").items(0);
        QVERIFY(std::ranges::is_sorted(items, std::greater(), &Finding::severity));
        QCOMPARE(suggestionFor(items.at(0), result.comparison), "Do not take naproxen");
    }

    void conflictsAndOmissionsDoNotWaitForTheDetector() {
        const Project project = imported(
            scratch_, toNativeLine({"a", "Stop naproxen. Allergic to latex.", "Continue naproxen."}, nullptr), "early");
        const ReviewEditor editor(project, 1, "A");
        QCOMPARE(editor.items(0.5).size(), 2);
        QCOMPARE(codesOf(editor.result().checkStatus().notices()), "not-checked");
        const QJsonObject line = linesOf(project).at(0);
        QVERIFY(!line.contains("flags") && !line.contains("omissions"));
    }

    void anOmissionAddsALineAndIsNoLabel() {
        const Project project = withOmission("line");
        decide(project, "A", Verdict::Confirmed);
        QCOMPARE(ApprovedText::of(project.reviews().load(1)).errorsLeft, 1);
        decide(project, "A", Verdict::Confirmed, "Take pantoprazole.");
        const ReviewStep signing = sign(project, "A");
        const ApprovedText approved = ApprovedText::of(project.reviews().load(1));
        QCOMPARE(approved.text, "You had an ulcer.\n\nTake pantoprazole.");
        QCOMPARE(approved.errorsLeft, 0);
        QVERIFY(LabelledDocument::load(project, 1).document.content.labels->empty());
        QCOMPARE(historyOf(project, 1).at(0).words, "Started pantoprazole 40 mg BID");
        VERIFY_CONTAINS(exported(project, "findings"), ",medium,24,54");
        revert(project, signing);
        QCOMPARE(project.reviews().load(1).status(), ReviewStatus::InProgress);
    }

    void omissionsAreMergedComparedAndSettled() {
        const Project ours = withOmission("ours");
        const Project theirs = withOmission("theirs");
        decide(ours, "A", Verdict::Confirmed, "Take pantoprazole.");
        sign(ours, "A");
        decide(theirs, "B", Verdict::Dismissed);
        sign(theirs, "B");
        mergeReviews(ours, theirs.file());
        QCOMPARE(ours.reviews().load(1).status(), ReviewStatus::Disputed);
        QCOMPARE(ApprovedText::of(ours.reviews().load(1)).text, "You had an ulcer.");
        const ReviewerAgreement agreement = overviewOfReviews(ours).agreement;
        QCOMPARE(std::pair(agreement.omissionsAgreed(), agreement.omissions()), std::pair(0, 1));

        const ReviewEditor third(ours, 1, "C");
        QCOMPARE(third.othersOn(third.items(1).at(0).anchor()).size(), 2);
        decide(ours, "C", Verdict::Confirmed, "Take Protonix.");
        sign(ours, "C");
        QCOMPARE(ours.reviews().load(1).status(), ReviewStatus::Settled);
        QCOMPARE(ApprovedText::of(ours.reviews().load(1)).text, "You had an ulcer.\n\nTake Protonix.");
    }

    void anExportImportsAsTheSamePair() {
        const Project project = withOmission("first");
        QCOMPARE(imported(scratch_, exported(project, "jsonl").toStdString(), "second").documents().load(1).content,
                 project.documents().load(1).content);
    }
};

QTEST_GUILESS_MAIN(HarmsTest)
#include "harms_test.moc"
