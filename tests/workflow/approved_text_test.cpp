#include "core/review/corrections.h"
#include "core/text/offsets.h"
#include "core/text/words.h"
#include "core/workflow/review/merge.h"
#include "tests/workflow/reviewers.h"

using namespace revprobe;
using namespace revprobe::test;

class ApprovedTextTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> scratch_;
    std::optional<Project> project_;

    ApprovedText approved() const { return ApprovedText::of(project_->reviews().load(1)); }

    void signWith(const char* reviewer, std::vector<Finding> findings) const {
        say(*project_, reviewer, std::move(findings));
        sign(*project_, reviewer);
    }

private slots:
    void init() {
        project_.reset();
        scratch_ = std::make_unique<Scratch>();
        project_ = imported(*scratch_, openPairs(1));
    }

    void signedCorrectionsCombineAcrossCopies() {
        const Project copy = imported(*scratch_, openPairs(1), "copy");
        signWith("A", {corrected(drug, "aspirin"), {days, Verdict::Confirmed}});
        say(copy, "B", {{drug, Verdict::Confirmed}, corrected(days, "3 days")});
        checkAgain(copy, "B");
        sign(copy, "B");
        QCOMPARE(approved().errorsLeft, 1);

        mergeReviews(*project_, copy.file());
        mergeReviews(copy, project_->file());
        const std::string both = "You stayed 3 days. Take aspirin, and rest at home.";
        for (const Project* project : {&std::as_const(*project_), &copy}) {
            for (const char* reader : {"A", "B", "Somebody else"}) {
                const ApprovedText text = ReviewEditor(*project, 1, reader).outgoingText();
                QCOMPARE(text.text, both);
                QCOMPARE(text.status, ReviewStatus::SignedOff);
                QCOMPARE(text.errorsLeft, 0);
            }
            VERIFY_CONTAINS(exported(*project, "corrected"), both.c_str());
            VERIFY_CONTAINS(exported(*project, "corrected"), R"("review_status":"signed-off","errors_left":0)");
        }
    }

    void correctionsThatConflictMustBeSettled() {
        signWith("A", {corrected(drug, "aspirin"), corrected(days, "3 days")});
        signWith("B", {corrected(drug, "apixaban"), corrected({11, 12}, "3")});
        QCOMPARE(approved().text, "You stayed 3 days. Take warfarin, and rest at home.");
        QCOMPARE(approved().status, ReviewStatus::Disputed);
        QCOMPARE(approved().errorsLeft, 1);

        const ReviewEditor third(*project_, 1, "C");
        Finding difference = third.items(1).at(0);
        QVERIFY(difference.verdict == Verdict::Open && !difference.correction);
        QCOMPARE(third.othersOn(drug).at(1).correction, "apixaban");
        QCOMPARE(third.textAfterSignOff(1).errorsLeft, 1);
        difference.verdict = Verdict::Confirmed;
        difference.correction = "aspirin";
        signWith("C", {difference});
        QCOMPARE(approved().text, "You stayed 3 days. Take aspirin, and rest at home.");
        QCOMPARE(approved().status, ReviewStatus::Settled);
        QCOMPARE(approved().errorsLeft, 0);
    }

    void aCorrectionOfWordsThatAnotherFoundRightIsNotMade() {
        signWith("A", {corrected(drug, "aspirin")});
        signWith("B", {{drug, Verdict::Dismissed}});
        QCOMPARE(approved().text, labelledPair(0).summary);
        QCOMPARE(approved().status, ReviewStatus::Disputed);
    }

    void aDraftNeverOutranksASignOff() {
        signWith("A", {corrected(drug, "aspirin")});
        say(*project_, "B", {corrected(drug, "heparin"), corrected(days, "a week")});
        checkAgain(*project_, "B");
        QCOMPARE(approved().text, "You stayed 2 days. Take aspirin, and rest at home.");
        QCOMPARE(approved().errorsLeft, 1);
        QCOMPARE(ReviewEditor(*project_, 1, "B").outgoingText().text, approved().text);
        QVERIFY(ReviewEditor(*project_, 1, "B").hasUnapprovedCorrections());
        QVERIFY(ReviewEditor(*project_, 1, "A").review().signedOff());
    }

    void beforeAnySignOffEachHasTheirOwnDraft() {
        say(*project_, "A", {corrected(drug, "aspirin")});
        say(*project_, "B", {corrected(drug, "heparin")});
        const ApprovedText draft = ReviewEditor(*project_, 1, "B").outgoingText();
        QVERIFY(draft.isDraft() && draft.text.find("heparin") != std::string::npos);
        VERIFY_CONTAINS(exported(*project_, "corrected"), R"("review_status":"in-progress","errors_left":1)");
    }

    void anErrorInTheNewWordsIsStillAnError() {
        say(*project_, "A", {corrected(drug, "heparin")});
        checkAgain(*project_, "A");
        signWith("A", {{{24, 31}, Verdict::Confirmed}});
        QCOMPARE(approved().errorsLeft, 1);
    }

    void aRedoneSignOffKeepsItsSetting() {
        revert(*project_, revert(*project_, sign(*project_, "A")), ReviewAction::Redo);
        QCOMPARE(project_->reviews().eventsOf(1).back().detail, "setting");
    }

    void oneReviewersApprovedTextIsTheOneThatTheySaw() {
        std::mt19937 random(15);
        const std::array<std::string, 5> wordings{"", "x", "two words", "💊", "é é é"};
        for (int round = 0; round < 40; ++round) {
            const Project project = Project::inMemory("project");
            addPair(project,
                    {"pair", "Note.", "Take one, two or three 💊 pills at noon. Then rest at home for a day."});
            for (int version = 0; version <= round % 3; ++version) {
                const std::vector<Span> words = ReviewEditor(project, 1, "A").words();
                const std::string summary = project.documents().load(1).content.summary;
                std::vector<Finding> findings{corrected(words.front(), "Use" + std::to_string(version))};
                for (std::size_t word = 1 + random() % 3; word < words.size(); word += 1 + random() % 4) {
                    // A word that is replaced by itself is not mended.
                    if (const std::string& wording = wordings.at(random() % wordings.size());
                        wording != TextOffsets(summary).slice(words[word])) {
                        findings.push_back(corrected(words[word], wording));
                    }
                }
                say(project, "A", findings);
                if (version < round % 3) {
                    checkAgain(project, "A");
                }
            }
            sign(project, "A");
            const ReviewEditor editor(project, 1, "A");
            QCOMPARE(editor.outgoingText().text,
                     withCorrections(editor.result().document.content.summary, editor.review()).text);
            QCOMPARE(editor.outgoingText().errorsLeft, 0);
        }
    }
};

QTEST_GUILESS_MAIN(ApprovedTextTest)
#include "approved_text_test.moc"
