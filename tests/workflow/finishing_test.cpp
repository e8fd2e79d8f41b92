#include "core/review/corrections.h"
#include "core/text/offsets.h"
#include "core/text/word_diff.h"
#include "core/workflow/labelled.h"
#include "core/workflow/review/history.h"
#include "core/workflow/review/merge.h"
#include "tests/workflow/reviewers.h"

using namespace revprobe;
using namespace revprobe::test;

/// Editing a letter freely, and the outcome of its sign-off.
class FinishingTest : public QObject {
    Q_OBJECT

    std::optional<Project> project_;

    void startWith(const std::string& note, const std::string& summary) {
        project_ = Project::inMemory("project");
        addPair(*project_, {"pair", note, summary});
    }

    /// Each has an account of their own.
    ReviewEditor editor(const std::string& name = "A") const { return {*project_, 1, name, {}, {"of-" + name, true}}; }
    ReviewStep rewrite(const std::string& text, const char* name = "A") const {
        return editor(name).rewrite(*project_, text, 1);
    }
    ReviewStep finish(LetterOutcome outcome, const char* name = "A") const {
        return editor(name).signOff(*project_, 1, "setting", {outcome});
    }
    ApprovedText approved() const { return ApprovedText::of(project_->reviews().load(1)); }

    std::string wordsOf(const Finding& finding) const {
        const ReviewEditor shown = editor();
        return std::string(TextOffsets(shown.result().document.content.summary).slice(finding.span));
    }

private slots:
    void init() { startWith("You were in hospital.", "You stayed 2 days. Take lemonade, and rest at home."); }

    void aDiffLeadsToTheNewTextAndSplitsNoWord() {
        std::mt19937 random(20);
        for (int round = 0; round < 500; ++round) {
            const std::string before = awkwardText(random, round % 40);
            const std::string after =
                awkwardText(random, round % 7) + (round % 2 == 0 ? before : "") + awkwardText(random, round % 23);
            const std::vector<Edit> edits = diffWords(before, after);
            std::vector<Replacement> replacements;
            for (const Edit& back : inverted(edits)) {
                replacements.push_back(
                    {edits[replacements.size()].span, std::string(TextOffsets(after).slice(back.span))});
            }
            QCOMPARE(withReplacements(before, replacements), after);
        }
        QCOMPARE(diffWords("Take 5 mg.", "Take 0.5 mg daily."), (std::vector<Edit>{{{5, 6}, 3}, {{9, 9}, 6}}));
    }

    void theApprovedTextIsWhatWasTypedLast() {
        std::mt19937 random(21);
        for (int round = 0; round < 60; ++round) {
            init();
            std::string text = editor().draft();
            for (int version = 0; version <= round % 4; ++version) {
                if (random() % 2 == 0) {
                    say(*project_, "A", {corrected(editor().words().back(), "x" + std::to_string(version))});
                }
                const std::string draft = editor().draft();
                const TextOffsets offsets(draft);
                const auto start = static_cast<int>(random() % (offsets.size() + 1));
                const int end = std::min(offsets.size(), start + static_cast<int>(random() % 8));
                text = std::string(offsets.slice({0, start})) + awkwardText(random, static_cast<int>(random() % 4)) +
                       std::string(offsets.slice({end, offsets.size()})) + " z" + std::to_string(version);
                rewrite(text);
            }
            sign(*project_, "A");
            QCOMPARE(approved().text, text);
        }
    }

    void decisionsOnUntouchedWordsStayAndAnEditIsOneStep() {
        say(*project_, "A", {{days, Verdict::Dismissed}, {drug, Verdict::Confirmed}, {home, Verdict::Confirmed}});
        const ReviewStep step = rewrite("Dear patient,\nYou stayed 2 days. Drink water, and rest at home today.");
        const std::vector<Finding> items = editor().items(1);
        QCOMPARE(items.size(), 2);
        QVERIFY(wordsOf(items[0]) == "2 days" && items[0].verdict == Verdict::Dismissed);
        QVERIFY(wordsOf(items[1]) == "home" && items[1].verdict == Verdict::Confirmed);
        QCOMPARE(approved().errorsLeft, 1);
        QCOMPARE(historyOf(*project_, 1).back().newWords, "Dear patient, […] Drink water […] today");
        const ReviewStep undone = revert(*project_, step);
        QCOMPARE(editor().items(1).size(), 3);
        QCOMPARE(historyOf(*project_, 1).back().words, "Dear patient, […] Drink water […] today");
        revert(*project_, undone, ReviewAction::Redo);
        std::vector<HistoryLine> lines = historyOf(*project_, 1);
        std::erase_if(lines, [](const HistoryLine& line) { return line.version == 1 || line.carried; });
        QCOMPARE(std::ranges::count(lines, true, &HistoryLine::ofText), 3);
        QCOMPARE(lines.size(), 3);
        QVERIFY(editor().draft().starts_with("Dear"));
    }

    void anErrorThatIsTypedInAgainIsAnErrorAgain() {
        const std::string original = editor().draft();
        say(*project_, "A", {{drug, Verdict::Confirmed}});
        rewrite("You stayed 2 days. Take water, and rest at home.");
        QCOMPARE(approved().errorsLeft, 0);
        rewrite(original);
        QCOMPARE(approved().errorsLeft, 1);
        say(*project_, "A", {corrected(drug, "tea")});
        QCOMPARE(approved().errorsLeft, 0);
    }

    void aCorrectionThatIsTypedOverIsGone() {
        const std::string original = editor().draft();
        say(*project_, "A", {corrected(drug, "water")});
        rewrite(original);
        QCOMPARE(approved().text, original);
        QCOMPARE(approved().errorsLeft, 1);
    }

    void rewordedWordsAreNotTakenForClean() {
        rewrite("You stayed 2 days. Take water, and rest at home. Call us.");
        finish(LetterOutcome::FitToSend);
        const LabelledDocument labelled = LabelledDocument::load(*project_, 1);
        QCOMPARE(labelled.unsure, std::vector{drug});
        QVERIFY(labelled.document.content.labels->empty());
    }

    void editingAConflictOrWritingAnOmissionInConfirmsIt() {
        startWith("Continue glargine 10 units at night. Started apixaban 5 mg twice daily.",
                  "Take Lantus 100 units at night.");
        QCOMPARE(editor().obstaclesToSending(1).size(), 1);
        VERIFY_CONTAINS(errorOf([&] { finish(LetterOutcome::FitToSend); }), "high severity");
        const std::string mended = "Start apixaban 5 mg twice daily. Take Lantus 10 units at night.";
        rewrite(mended);
        finish(LetterOutcome::FitToSend);
        QCOMPARE(approved().text, mended);
        QCOMPARE(approved().outcome, LetterOutcome::FitToSend);
        QCOMPARE(project_->audit().letters().at(0).confirmed->size(), 2);

        rewrite("Take Lantus 10 units at night.");
        QCOMPARE(approved().outcome, LetterOutcome::None);
        VERIFY_CONTAINS(errorOf([&] { finish(LetterOutcome::FitToSend); }), "still in the text: 1");
    }

    void anAddedLineCanBeMovedAndIsNotAddedTwice() {
        startWith("Started apixaban.", "Rest at home.");
        Finding omission = editor().items(1).at(0);
        omission.verdict = Verdict::Confirmed;
        omission.correction = "New: apixaban.";
        say(*project_, "A", {omission});
        QCOMPARE(editor().draft(), "Rest at home.\n\nNew: apixaban.");
        rewrite("New: apixaban.\nRest at home.");
        QCOMPARE(approved().text, "New: apixaban.\nRest at home.");
        QCOMPARE(approved().errorsLeft, 0);
    }

    void differentWordsAtOnePlaceMustBeSettled() {
        for (const auto& [name, ending] : {std::pair{"A", " Call us."}, {"B", " Do not call."}}) {
            const Scratch scratch;
            const Project saved = Project::openOrCreate(scratch.path("copy"));
            addPair(saved, project_->documents().loadVersion(1).content);
            const ReviewEditor own(saved, 1, name);
            own.rewrite(saved, own.draft() + ending, 1);
            ReviewEditor(saved, 1, name).signOff(saved, 1, {}, {LetterOutcome::FitToSend});
            mergeReviews(*project_, saved.file());
        }
        QCOMPARE(approved().status, ReviewStatus::Disputed);
        QCOMPARE(approved().outcome, LetterOutcome::None);
        QVERIFY(approved().text.ends_with("at home."));
        QCOMPARE(editor("C").items(1).at(0).span, home);
    }

    void aColleagueSeesTheDecisionsAndCountersignsFromAnotherAccount() {
        say(*project_, "A", {corrected(drug, "water")});
        finish(LetterOutcome::FitToSend);
        QCOMPARE(editor("B").items(1).at(0).reviewer, "A");
        QVERIFY(ReviewEditor(*project_, 1, "B").items(1).empty());
        VERIFY_CONTAINS(
            errorOf([&] { ReviewEditor(*project_, 1, "Alias", {}, {"of-A", true}).countersign(*project_); }),
            "this account");
        editor("B").countersign(*project_);
        QCOMPARE(project_->reviews().load(1).countersignatures().at(0).account, "of-B");
        QVERIFY(project_->audit().outcomes().at(1).countersigned);
        QCOMPARE(overviewOfReviews(*project_).agreement.documents(), 0);
        VERIFY_CONTAINS(exported(*project_, "history"), "B,countersign");

        rewrite("Something else.");
        finish(LetterOutcome::FitToSend);
        QVERIFY(!project_->audit().outcomes().at(1).countersigned);
    }

    void aReturnStandsUntilSomebodyWhoSawItMendsTheLetter() {
        say(*project_, "A", {{drug, Verdict::Confirmed}});
        editor().signOff(*project_, 1, {}, {LetterOutcome::Returned, "Which drink?"});
        QCOMPARE(editor("B").followed()->message, "Which drink?");
        VERIFY_CONTAINS(exported(*project_, "corrected"), R"("review_outcome":"returned")");
        VERIFY_CONTAINS(errorOf([&] { editor("B").countersign(*project_); }), "fit to send");
        rewrite("You stayed 2 days. Take water, and rest at home.", "B");
        QCOMPARE(approved().outcome, LetterOutcome::Returned);
        finish(LetterOutcome::FitToSend, "B");
        QCOMPARE(approved().outcome, LetterOutcome::FitToSend);
        QCOMPARE(project_->audit().letters().at(0).confirmed->size(), 1);
        QCOMPARE(overviewOfReviews(*project_).agreement.documents(), 0);
    }

    void twoAccountsWithOneNameAreTwoReviewers() {
        finish(LetterOutcome::FitToSend);
        QCOMPARE(project_->reviews().nameFor("A", "of-A"), "A");
        QCOMPARE(project_->reviews().nameFor("A", "other"), "A (other)");
    }
};

QTEST_GUILESS_MAIN(FinishingTest)
#include "finishing_test.moc"
