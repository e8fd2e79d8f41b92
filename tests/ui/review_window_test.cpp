#include "core/formats/documents/document_text.h"
#include "core/research/report_data.h"
#include "core/workflow/labelled.h"
#include "core/workflow/review/history.h"
#include "tests/support/engine.h"
#include "tests/ui/home.h"
#include "tests/workflow/projects.h"
#include "ui/audit/audit_page.h"
#include "ui/common/text.h"
#include "ui/plots/plot.h"
#include "ui/reading/exact_text_view.h"
#include "ui/reports/report.h"
#include "ui/review/finding_margin.h"
#include "ui/review/queue.h"
#include "ui/review/review_page.h"
#include "ui/settings/reviewer.h"
#include "ui/start/places.h"
#include "ui/window/main_window.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTextEdit>
#include <QToolButton>

#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>
#include <QTreeView>
#include <sstream>

using namespace revprobe;
using namespace revprobe::test;
using namespace revprobe::ui;
using namespace std::chrono_literals;

#define WAIT_UNTIL(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 120s)

class ReviewWindowTest : public QObject {
    Q_OBJECT

    Scratch home_;
    std::unique_ptr<Scratch> scratch_;
    std::unique_ptr<MainWindow> window_;

    template <typename Widget>
    Widget* find(const char* name = nullptr) const {
        return window_->findChild<Widget*>(name);
    }

    const Project& project() const { return window_->openProject().project(); }
    ReviewSession& session() const { return find<ReviewPage>()->session(); }
    bool idle() const { return !window_->busy() && window_->openProject().isOpen(); }
    static QWidget* dialog() { return QApplication::activeModalWidget(); }

    /// To whatever has the keyboard, as a user's keys go.
    static QWidget* keyboard() {
        QApplication::processEvents();
        QWidget* popup = QApplication::activePopupWidget();
        return popup != nullptr ? popup->focusWidget() : QApplication::focusWidget();
    }

    static void press(const char* keys) {
        for (const QString& name : QString(keys).split(' ')) {
            const QKeyCombination key = QKeySequence(name)[0];
            QTest::keyClick(keyboard(), key.key(), key.keyboardModifiers());
        }
    }

    static void type(const char* text) { QTest::keyClicks(keyboard(), text); }

    void answerDialog(const char* keys) {
        WAIT_UNTIL(dialog() && dialog()->isActiveWindow());
        press(keys);
        WAIT_UNTIL(!dialog());
        window_->activateWindow();
        WAIT_UNTIL(window_->isActiveWindow());
    }

    static QString question() {
        QString text;
        for (const QLabel* label : dialog()->findChildren<QLabel*>()) {
            text += label->text();
        }
        return text;
    }

    /// For a dialog that opens another.
    static void answerFirstDialog(const char* keys) {
        WAIT_UNTIL(dialog() && dialog()->isActiveWindow());
        const QPointer first = dialog();
        press(keys);
        WAIT_UNTIL(dialog() && dialog() != first && dialog()->isActiveWindow());
    }

    QList<QToolButton*> buttons() const {
        return find<QWidget>("letterBar")->findChildren<QToolButton*>() +
               find<QWidget>("findingCard")->findChildren<QToolButton*>();
    }

    QString selected() const {
        return find<QTextEdit>("reviewText")
            ->toPlainText()
            .mid(session().selection().span.start, session().selection().span.size());
    }

    /// Summaries with flags on "days" and "lemonade", the last the riskiest.
    void openFlagged(int count) {
        // Without medicines, which would bring conflicts and omissions of their own.
        const QString pairs =
            toQString(labelledPairs(count)).replace("warfarin", "lemonade").replace("aspirin", "Monday");
        const Project flagged = imported(*scratch_, pairs.toStdString(), "ward.revprobe");
        probeProject(engine, flagged, {.model = smallModel("qwen3").string(), .runtime = {DeviceChoice::Cpu}});
        trainProject(engine, flagged, {});
        flagged.detectors().chooseThreshold(1, 0.5F);
        for (Key key = 1; key <= count; ++key) {
            const DocumentResult result = DocumentResult::load(flagged, key);
            Scores scores = *flagged.detectors().loadScores(key);
            std::ranges::transform(result.tokens, scores.values.begin(), [&](const Token& token) {
                return token.span.overlaps({14, 15}) || token.span.overlaps({26, 27})
                           ? 0.6F + static_cast<float>(key) / 50
                           : 0;
            });
            scores.flags = WordFlags(result.document.content.summary, result.tokens, scores.values, {}).curve();
            flagged.detectors().saveScores(key, scores);
        }
        window_->openFiles({fromPath(flagged.file())});
        WAIT_UNTIL(idle());
    }

    std::string report(const char* format, bool research) const {
        const auto digest = ReportData::of(project(), {}, 0.5);
        std::ostringstream out;
        writeReport(project(), {{format}, research, true}, {&digest, drawFigures(digest)}, out);
        return out.str();
    }

private slots:
    void initTestCase() {
        useAsHome(home_);
        QApplication::setOrganizationName("RevProbeTest");
    }

    void init() {
        QSettings().clear();
        setReviewerName("First");
        scratch_ = std::make_unique<Scratch>();
        window_ = std::make_unique<MainWindow>();
        window_->showWorkspace(Workspace::Review);
        window_->resize(1366, 700);
        new QAbstractItemModelTester(find<QueueModel>(), window_.get());
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }

    void cleanup() { window_.reset(); }

    void byKeyboardAlone() {
        openFlagged(3);
        QCOMPARE(find<Queue>()->current(), 3);
        QCOMPARE(selected(), "days");
        QVERIFY(!find<QLabel>("reason")->text().isEmpty());
        QVERIFY(!find<QTextEdit>("note")->extraSelections().isEmpty());

        find<QAction>("reviewer")->trigger();
        WAIT_UNTIL(dialog() && dialog()->isActiveWindow());
        type("Second");
        answerDialog("Return");
        press("D");
        QCOMPARE(selected(), "lemonade");
        press("Ctrl+Shift+Left T");
        type("time");
        press("Return O");
        type("Not in the note");
        press("Return C End Shift+Left M S");
        WAIT_UNTIL(dialog());
        VERIFY_CONTAINS(question(), "still in the text: 2");
        QVERIFY(!dialog()->findChild<QPushButton*>("fit")->isEnabled());
        answerDialog("Alt+R");

        QCOMPARE(find<Queue>()->current(), 2);
        QCOMPARE(find<QProgressBar>("reviewProgress")->text(), "1 of 3 signed off");
        const Project saved = Project::open(project().file());
        QCOMPARE(LabelledDocument::load(saved, 3).document.content.labels,
                 (std::vector<Label>{{{19, 32}, "time_unsupported"}, {{43, 50}}}));
        const ReviewEvent last = historyOf(saved, 3).back().event;
        QVERIFY(last.reviewer == "Second" && toQString(last.account) == accountName() &&
                last.outcome == LetterOutcome::Returned && last.action == ReviewAction::SignOff &&
                last.detail.ends_with("threshold 0.500"));
        QCOMPARE(saved.reviews().load(3).reviewOf(3, "Second").findings.at(1).comment, "Not in the note");

        press("Z");
        QCOMPARE(find<Queue>()->current(), 3);
        QCOMPARE(session().statusOf(3), ReviewStatus::InProgress);
    }

    void aBulkActionIsOneStepAndOpenFlagsAreNeverClean() {
        openFlagged(2);
        press("Shift+D");
        QCOMPARE(session().openItems(), 0);
        press("Z");
        QCOMPARE(session().openItems(), 2);
        QCOMPARE(session().statusOf(2), ReviewStatus::New);
        press("E S");
        answerDialog("Return");
        QCOMPARE(LabelledDocument::load(project(), 2).unsure, std::vector<Span>({{24, 32}}));
    }

    void aCorrectionIsCheckedAgainAsANewVersion() {
        openFlagged(2);
        press("N R");
        type("aspirin");
        press("Return Ctrl+Shift+C");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "Take aspirin, and");
        press("A");
        WAIT_UNTIL(idle() && !session().editor()->result().scores.empty());
        VERIFY_CONTAINS(find<QTextEdit>("reviewText")->toPlainText(), "Take aspirin, and");
        QVERIFY(find<QWidget>("version")->isVisible());
        press("Z");
        VERIFY_CONTAINS(find<QTextEdit>("reviewText")->toPlainText(), "Take lemonade, and");
    }

    void theTextIsEditedInPlaceAndCheckedAgain() {
        openFlagged(2);
        press("D I Ctrl+End");
        type(" Call us, sir.");
        QVERIFY(!dialog() && project().reviews().eventsOf(2).size() == 1);
        press("Esc");
        QVERIFY(!session().editor()->result().checked());
        QCOMPARE(selected(), "lemonade");
        WAIT_UNTIL(idle() && session().editor()->result().checked());
        QVERIFY(find<QTextEdit>("reviewText")->toPlainText().endsWith("home. Call us, sir."));
        QCOMPARE(session().editor()->review().findings.at(0).verdict, Verdict::Dismissed);
        QVERIFY(find<FindingMargin>()->captions().contains("Added: “Call us, sir.”"));
        press("Z");
        QVERIFY(find<QTextEdit>("reviewText")->toPlainText().endsWith("home."));
    }

    void anEditIsKeptOnLeavingAndNeverReachesAnotherLetter() {
        openFlagged(2);
        press("I");
        type("First ");
        auto* list = find<QTreeView>("queue");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(1, 0)).center());
        QCOMPARE(find<Queue>()->current(), 1);
        press("I");
        type("Second ");
        const auto file = project().file();
        window_->close();
        VERIFY_CONTAINS(toQString(Project::open(file).documents().load(2).content.summary), "First days");
        VERIFY_CONTAINS(toQString(Project::open(file).documents().load(1).content.summary), "Second days");
    }

    void aReturnedLetterGetsAPageForItsAuthor() {
        openFlagged(2);
        press("D C S");
        WAIT_UNTIL(dialog() && dialog()->isActiveWindow());
        press("Alt+M");
        type("Which <drink>?");
        answerDialog("Return");
        press("K Ctrl+Shift+S");
        WAIT_UNTIL(dialog() && dialog()->isActiveWindow());
        type("page.html");
        answerDialog("Return");
        const QString page = toQString(readFile(scratch_->path("page.html")));
        for (const char* part : {"Returned to the author", "Which &lt;drink&gt;?", "<b>lemonade</b>"}) {
            VERIFY_CONTAINS(page, part);
        }
        QVERIFY(!page.contains("<b>days</b>") && !page.contains("pair-0"));
    }

    void aPastedPairNeedNotBeSaved() {
        press("Ctrl+N");
        WAIT_UNTIL(dialog() && dialog()->isActiveWindow());
        type("Private letter.");
        press("Tab");
        type("N/A");
        press("Alt+K");
        WAIT_UNTIL(question().contains("Nothing is written"));
        answerDialog("Ctrl+Return");
        WAIT_UNTIL(idle() && session().editable());
        press("Home M");
        QCOMPARE(session().items().size(), 1);
        QVERIFY(!QFileInfo::exists(pastedPairsProject()) && !QFileInfo::exists(unsavedProject));
        press("Ctrl+W");
        QCOMPARE(Project::open(unsavedProject).documents().count(), 0);
    }

    void aPointOfTheAuditOpensItsLetters() {
        openFlagged(6);
        for (const Key key : {1, 2}) {
            project().documents().setKeys(key, {{"ward", "7B"}});
        }
        press("Ctrl+4");
        QVERIFY(QSignalSpy(find<AuditPage>(), &AuditPage::presented).wait(120s));
        QCOMPARE(find<AuditPage>()->audit()->groups.size(), 2);
        VERIFY_CONTAINS(find<QLabel>("confirmedRate")->text(), "1.00 (");
        const auto* plot = find<Plot>("rates");
        QTest::mouseClick(plot->canvas(), Qt::LeftButton, {},
                          plot->pixelOf(plot->chart().series.at(1).items.at(1).place.center()));
        WAIT_UNTIL(find<Queue>()->isVisible());
        QCOMPARE(find<QueueModel>()->rowCount(), 2);
        QCOMPARE(find<QComboBox>("queueSubset")->currentText(), "Audit: 7B");
    }

    void aCorrectionGoesOnAsADecisionDoes() {
        openFlagged(2);
        press("R");
        type("weeks");
        press("Return");
        QCOMPARE(selected(), "lemonade");
        press("D");
        QCOMPARE(session().items().at(0).correction, "weeks");
    }

    void typingInTheQueueDecidesNothing() {
        openFlagged(3);
        find<QTreeView>("queue")->setFocus();
        type("pair-0 cds");
        QCOMPARE(find<Queue>()->current(), 3);
        QVERIFY(project().reviews().list().empty());
        press("Down Return C");
        QCOMPARE(session().statusOf(2), ReviewStatus::InProgress);
    }

    void aColleagueCopiesTheApprovedText() {
        openFlagged(2);
        press("D R");
        type("aspirin");
        press("Return S");
        answerDialog("Return");
        session().setReviewer("Second");
        find<Queue>()->goTo(2);
        press("Ctrl+Shift+C");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "Take aspirin, and");

        VERIFY_CONTAINS(find<QLabel>("reviewState")->text(), "Fit to send  ·  First");
        QCOMPARE(session().openItems(), 0);

        QApplication::clipboard()->clear();
        session().selectItem(0);
        press("C Ctrl+Shift+C");
        WAIT_UNTIL(dialog());
        VERIFY_CONTAINS(question(), "still in the text: 1");
        answerDialog("Return");
        QCOMPARE(QApplication::clipboard()->text(), "");
    }

    void pairsWithAlertsComeFirstAndNeverLookClean() {
        openFlagged(2);
        addPair(project(), {"empty", "N/A", "Take warfarin."});
        window_->openFiles({fromPath(project().file())});
        WAIT_UNTIL(idle() && find<QueueModel>()->rowCount() == 3);
        const auto cell = [this](int column) { return find<QueueModel>()->index(0, column).data().toString(); };
        QCOMPARE(cell(QueueModel::Status).simplified(), "Cannot check No note");
        QCOMPARE(cell(QueueModel::Findings), "–");
        find<Queue>()->goTo(3);
        QVERIFY(find<QWidget>("alerts")->isVisible());
        VERIFY_CONTAINS(find<QWidget>("alerts")->findChild<QLabel*>()->text(), "Cannot check. The note is empty");
        press("S");
        WAIT_UNTIL(dialog());
        VERIFY_CONTAINS(question(), "Cannot check");
        answerDialog("Return");
        VERIFY_CONTAINS(toQString(historyOf(project(), 3).back().event.detail), "no-source");
    }

    void aReportLeadsWithTheApprovedTextAndShowsWhatTheReviewerSaw() {
        openFlagged(2);
        const QString reason = find<QLabel>("reason")->text();
        press("R");
        type("weeks");
        press("Return D S");
        answerDialog("Return");
        QCOMPARE(toQString(project().reviews().load(2).reviewOf(2, "First").findings.at(0).reason), reason);

        // The other is signed off with every flag hidden.
        project().detectors().chooseThreshold(1, 1);
        window_->openFiles({fromPath(project().file())});
        WAIT_UNTIL(idle() && session().openItems() == 0);
        session().signOff({});
        project().detectors().chooseThreshold(1, 0.25F);
        const QString html = toQString(report("html", false));
        QVERIFY(html.indexOf("3 weeks") > 0 && html.indexOf("3 weeks") < html.indexOf("Before the corrections"));
        for (const char* part : {"threshold 0.500", "threshold 1.000", "Not shown at the sign-off"}) {
            VERIFY_CONTAINS(html, part);
        }
    }

    void theModelStaysLoadedBetweenChecks() {
        openFlagged(2);
        for (const char* words : {"aspirin", "heparin"}) {
            session().selectSpan({24, 25});
            press("R");
            type(words);
            press("Return A");
            WAIT_UNTIL(idle() && session().editor()->result().checked());
            QVERIFY(window_->openProject().engine().holdsModel());
        }
        QCOMPARE(session().editor()->reviews().versions().size(), 3);
    }

    void whatIsTypedIsSavedOnLeaving() {
        openFlagged(2);
        press("O");
        type("first");
        press("Ctrl+Down O");
        type("second");
        const auto file = project().file();
        window_->close();
        QCOMPARE(historyOf(Project::open(file), 2).at(0).event.finding->comment, "first");
        QCOMPARE(historyOf(Project::open(file), 1).at(0).event.finding->comment, "second");
    }

    void aPastedPairIsCheckedAndItsOmissionsListed() {
        openFlagged(2);
        press("Ctrl+N");
        WAIT_UNTIL(dialog() && dialog()->isActiveWindow());
        type("Rest at home.");
        press("Tab");
        type("Started apixaban.");
        answerDialog("Ctrl+Return");
        WAIT_UNTIL(idle() && find<Queue>()->current() == 3 && !session().editor()->result().scores.empty());
        QVERIFY(session().selection().source);
        VERIFY_CONTAINS(find<FindingMargin>()->captions().join(' '), "▲ Left out: “Started apixaban");
        press("3");
        QCOMPARE(session().current()->severity, Severity::Low);
        press("F Ctrl+Shift+C");
        QCOMPARE(historyOf(project(), 3).at(0).words, "Started apixaban");
        QCOMPARE(QApplication::clipboard()->text(), "Rest at home.\n\nNew: apixaban.");
        press("Z Z");
        QCOMPARE(session().current()->severity, Severity::High);
    }

    void aConflictComesFirstAndOneKeyTakesTheNotesValue() {
        openFlagged(2);
        press("Ctrl+N");
        WAIT_UNTIL(dialog() && dialog()->isActiveWindow());
        type("Shovel snow. Take Lantus 100 units at night.");
        press("Tab");
        type("Continue glargine 10 units at night.");
        answerDialog("Ctrl+Return");
        WAIT_UNTIL(idle() && find<Queue>()->current() == 3 && !session().editor()->result().scores.empty());
        QCOMPARE(selected(), "100 units");
        VERIFY_CONTAINS(find<QLabel>("reason")->text(), "Letter: “Lantus 100 units”. Note: “glargine 10 units”.");
        QCOMPARE(find<QTableWidget>("medicines")->item(0, 3)->text(), "≠ Differs");
        press("Home L");
        QCOMPARE(selected(), "Shovel");
        press("Down");
        QCOMPARE(selected(), "100 units");
        QCOMPARE(find<QTextEdit>("note")->extraSelections().last().cursor.selectedText(),
                 "Continue glargine 10 units at night");
        press("Esc F Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), "Shovel snow. Take Lantus 10 units at night.");
        VERIFY_CONTAINS(toQString(report("html", false)), "= Agrees");
        press("S");
        WAIT_UNTIL(dialog());
        VERIFY_CONTAINS(dialog()->findChild<QTextEdit*>()->toPlainText(), "Lantus 100 → 10 units");
        dialog()->close();
    }

    void aWardsFolderBecomesAnApprovedWordLetter() {
        std::filesystem::copy(repositoryFile("tests/cases/33-ward-folder"), scratch_->path("33-ward-folder"),
                              std::filesystem::copy_options::recursive);
        press("Ctrl+Shift+I");
        WAIT_UNTIL(dialog() && dialog()->isActiveWindow());
        type(scratch_->path("33-ward-folder").c_str());
        answerFirstDialog("Return");
        WAIT_UNTIL(question().contains("Pairs: 1"));
        answerDialog("Return");
        WAIT_UNTIL(idle() && session().editable());
        press("F F F F F F R");
        type("repeating in 3 months");
        press("Return F Ctrl+S");
        answerDialog("Return");
        const QString letter =
            "___  MRN 0000404  Allergies: sulfonamide antibiotic (Stevens-Johnson)\nDischarge letter\n"
            "The patient was treated for right lower lobe pneumonia and acute kidney injury. "
            "His chest CT needs repeating in 3 months.\n"
            "Drug | Dose | Frequency | Status\n"
            "Warfarin | 5 mg | daily | Do not take\n"
            "Metformin | 500 mg | twice daily | Continue\n"
            "Lisinopril | 20 mg | daily | Do not take for now\n"
            "Insulin glargine | 10 units | at night | Continue\n"
            "Levothyroxine | 25 mcg | daily | New\n"
            "Doxycycline | 100 mg | twice daily | 3 more days\n\n"
            "New: amlodipine 5 mg once a day.";
        const auto saved = [&](const char* name) { return toQString(readDocumentFile(scratch_->path(name)).text); };
        QCOMPARE(saved("33-ward-folder (draft).docx"), "Draft: this letter is not approved.\n" + letter);

        press("S");
        answerDialog("Return");
        QCOMPARE(session().outcomeOf(1).outcome, LetterOutcome::FitToSend);
        press("Ctrl+S");
        answerDialog("Return");
        QCOMPARE(saved("33-ward-folder (approved).docx"), letter);
    }

    void theQueueIsSearchedAndTheKeysAreListed() {
        openFlagged(3);
        press("Ctrl+F");
        type("3 days");
        QTRY_COMPARE(find<QueueModel>()->rowCount(), 1);
        press("Return ?");
        WAIT_UNTIL(dialog());
        VERIFY_CONTAINS(dialog()->findChild<QTextEdit*>()->toPlainText(), "Sign off");
        answerDialog("Esc");
        QCOMPARE(window_->size(), QSize(1366, 700));
        QCOMPARE(qobject_cast<ExactTextView*>(find<QTextEdit>("reviewText"))->hits(), std::vector<Span>({{11, 17}}));
        for (const QToolButton* button : buttons()) {
            QVERIFY(!button->isEnabled() || button->visibleRegion().boundingRect() == button->rect());
        }
        press("Ctrl+2");
        VERIFY_CONTAINS(find<QTextEdit>("summary")->toPlainText(), "3 days");
    }

    void marksLeaveTheTextAloneAndMayOverlap() {
        const std::string summary = "💊 Take\r\none\rtwo\nthree 👩‍⚕️ pills.";
        addPair(imported(*scratch_, labelledPairs(1), "ward.revprobe"), {"mixed", "Note.", summary});
        window_->openFiles({fromPath(scratch_->path("ward.revprobe"))});
        WAIT_UNTIL(idle());
        session().show(2);
        const QString shown = find<QTextEdit>("reviewText")->toPlainText();
        for (const Span span : {Span{3, 14}, Span{13, 29}}) {
            session().selectSpan(span);
            press("M");
        }
        const TextOffsets text(summary);
        QCOMPARE(session().items().size(), 2);
        QCOMPARE(text.slice(session().items()[0].span), "Take\r\none\rtwo");
        QCOMPARE(text.slice(session().items()[1].span), "two\nthree 👩‍⚕️ pills");
        QCOMPARE(find<QTextEdit>("reviewText")->toPlainText(), shown);
        QCOMPARE(project().documents().load(2).content.summary, summary);
    }

    void hundredsOfSpansAllStay() {
        const Project ward = imported(*scratch_, labelledPairs(1), "ward.revprobe");
        const Key key = addPair(ward, {"long", "Note.", QByteArray("Take more. ").repeated(300).toStdString()});
        std::vector<Finding> findings;
        for (int start = 0; start < 3300; start += 11) {
            findings.push_back({{start, start + 4}, Verdict::Confirmed});
        }
        ReviewEditor(ward, key, "First").record(ward, ReviewAction::Mark, findings);
        window_->openFiles({fromPath(ward.file())});
        WAIT_UNTIL(idle());
        session().show(key);
        QCOMPARE(session().items().size(), 300);
        session().selectItem(298);
        press("N");
        QCOMPARE(session().selection().span, findings.back().span);
        auto* view = qobject_cast<ExactTextView*>(find<QTextEdit>("reviewText"));
        const QRect box = view->boxesOf(findings.back().span).first().toRect();
        QVERIFY(view->viewport()->rect().contains(box));
        QVERIFY(!view->viewport()->grab(box).toImage().allGray());
        QVERIFY(!find<QWidget>("findingCard")->visibleRegion().isEmpty());
    }

    void everyLabellingActionHasAKeyAndFlagsAreWholeWords() {
        openFlagged(2);
        for (const QToolButton* button : buttons()) {
            QVERIFY(button->defaultAction() == nullptr || !button->defaultAction()->shortcut().isEmpty());
        }
        // Only the token that holds the "r" scores high.
        QVERIFY(std::ranges::count(session().editor()->result().tokens, Span(24, 32), &Token::span) == 0);
        press("N");
        QCOMPARE(selected(), "lemonade");
    }

    void reportsKeepTextAsText() {
        openFlagged(2);
        const std::string hostile = R"(<script>x</script> & "%1" <img src=//host/a>)";
        const Key key = addPair(project(), {hostile, "Started apixaban " + hostile, hostile});
        probeProject(engine, project(), {});
        ReviewEditor(project(), key, hostile)
            .record(project(), ReviewAction::Mark, {{{0, 8}, Verdict::Confirmed, hostile, hostile, hostile}});
        for (const bool research : {false, true}) {
            const QString html = toQString(report("html", research));
            QVERIFY(!html.contains("<script") && !html.contains("<img src=//") && !html.contains("://"));
            VERIFY_CONTAINS(html, "&lt;script&gt;x&lt;/script&gt; &amp; &quot;%1&quot;");
            VERIFY_CONTAINS(html, "Model qwen3");
            VERIFY_CONTAINS(html, "threshold 0.500");
            VERIFY_CONTAINS(html, "of errors found");
            QCOMPARE(html.count("data:image/svg+xml"), research ? 8 : 0);
            const std::string pdf = report("pdf", research);
            QVERIFY(pdf.starts_with("%PDF") && pdf.find("/ToUnicode") != std::string::npos);
        }
    }

    void aReportIsSavedFromTheWindow() {
        openFlagged(2);
        press("Ctrl+P");
        WAIT_UNTIL(dialog() && dialog()->isActiveWindow());
        press("Tab Tab H Return");
        WAIT_UNTIL(dialog() && dialog()->inherits("QFileDialog"));
        qobject_cast<QDialog*>(dialog())->accept();
        WAIT_UNTIL(idle());
        const QString html = toQString(readFile(scratch_->path("ward-report.html")));
        QVERIFY(html.contains("pair-1") && !html.contains("pair-0") && !html.contains("Source note"));
    }
};

QTEST_MAIN(ReviewWindowTest)
#include "review_window_test.moc"
