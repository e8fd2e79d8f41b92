#include "core/formats/documents/document_text.h"
#include "core/workflow/documents/import.h"
#include "tests/ui/home.h"
#include "tests/workflow/reviewers.h"
#include "ui/common/text.h"
#include "ui/dialogs/import_dialog.h"
#include "ui/reading/exact_text_view.h"
#include "ui/reports/letter.h"
#include "ui/reports/report.h"
#include "ui/review/pair_dialog.h"
#include "ui/window/main_window.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTextFrame>

#include <sstream>

using namespace revprobe;
using namespace revprobe::test;
using namespace revprobe::ui;
using namespace std::chrono_literals;

#define WAIT_UNTIL(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 300s)

namespace {

std::filesystem::path wardFile(const std::string& name = {}) {
    return repositoryFile("tests/cases/33-ward-folder/" + name);
}

void dropOn(const QPlainTextEdit* text, const std::vector<std::filesystem::path>& files) {
    QList<QUrl> urls;
    for (const std::filesystem::path& file : files) {
        urls << QUrl::fromLocalFile(fromPath(file));
    }
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(QPointF(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(text->viewport(), &enter);
    QDropEvent drop(QPointF(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(text->viewport(), &drop);
}

QString reportOf(const Project& project) {
    std::ostringstream html;
    writeReport(project, {.exporting = {.format = "html"}, .withSource = true}, {}, html, {});
    return toQString(html.str());
}

} // namespace

class DocumentsWindowTest : public QObject {
    Q_OBJECT

    Scratch home_;

private slots:
    void initTestCase() { useAsHome(home_); }

    void offsetsHoldInAndAfterTables() {
        std::mt19937 random(2);
        ExactTextView view(1.5);
        view.resize(900, 2000);
        view.show();
        const std::array lines{"a | b | c", "💊 | b", "| a | b |", "| a |\r", "prose", "", "a |"};
        for (int round = 0; round < 60; ++round) {
            std::string before;
            for (int line = 0; line < round % 7; ++line) {
                before += lines[random() % lines.size()] + std::string("\n");
            }
            before += round % 2 == 0 ? "a | " : "";
            const int start = TextOffsets(before).size();
            view.setExactText(before + "dose end" + (round % 3 == 0 ? "\nx | y" : ""));
            QTextCursor cursor = view.cursorForPosition(view.boxesOf({start, start + 4}).at(0).center().toPoint());
            cursor.select(QTextCursor::WordUnderCursor);
            QCOMPARE(cursor.selectedText(), "dose");
        }
        view.setExactText("Drug | Dose\nAspirin | 81 mg");
        QCOMPARE(view.document()->rootFrame()->childFrames().size(), 1);
    }

    void droppedFilesGiveThePairThatTheirFolderDoes() {
        PairDialog dialog("ward", nullptr);
        dialog.show();
        dropOn(dialog.findChild<QPlainTextEdit*>("pastedNote"),
               {wardFile("Medication list.txt"), wardFile("Admission note.txt"), wardFile("Progress notes.txt")});
        dropOn(dialog.findChild<QPlainTextEdit*>("pastedSummary"), {wardFile("Discharge letter.docx")});
        WAIT_UNTIL(dialog.pair().sourceParts.size() == 3 && !dialog.pair().summary.empty());
        Document expected = readCorpus(wardFile()).at(0).document;
        expected.id = "Discharge letter";
        expected.metadata = withKeys("{}", {{dateKey, keysIn(dialog.pair().metadata).at(dateKey)}});
        QCOMPARE(dialog.pair(), expected);
    }

    void aWholeNoteFillsBothSides() {
        PairDialog dialog("ward", nullptr);
        dialog.setSummaryFile(fromPath(repositoryFile("tests/cases/13-note.rtf")));
        WAIT_UNTIL(dialog.pair().source.starts_with("Admitted") && dialog.pair().summary.starts_with("You had"));
    }

    void thePreviewLetsSectionsBeMarked() {
        const Scratch scratch;
        ImportDialog dialog({fromPath(scratch.write("note.html", "<h1>Story</h1>Gout.<h1>For you</h1>Rest."))},
                            nullptr);
        dialog.show();
        WAIT_UNTIL(dialog.findChild<QComboBox*>("sourceHeading")->isVisible());
        dialog.findChild<QComboBox*>("sourceHeading")->setCurrentText("Story");
        dialog.findChild<QComboBox*>("summaryHeading")->setCurrentText("For you");
        WAIT_UNTIL(dialog.findChild<QLabel*>("importVerdict")->text() == "HTML. Pairs: 1.");
    }

    void theWindowAsksWhetherDocumentsWithoutLabelsWereRead() {
        const Scratch scratch;
        MainWindow window;
        window.show();
        window.openFiles(
            {fromPath(scratch.write("d.jsonl", readFile(repositoryFile("tests/cases/20-doccano-unread.jsonl"))))});
        WAIT_UNTIL(window.findChild<QComboBox*>("emptyLabels") &&
                   window.findChild<QComboBox*>("emptyLabels")->isVisible());
        QVERIFY(!window.openProject().isOpen());
    }

    void aSavedLetterReadsBackInEveryFormat() {
        const Scratch scratch;
        const std::string text = "Take 50 µg & <b>rest</b>.\nDrug | Dose\nAspirin | 81 mg\nCall us.";
        for (const char* name : {"l.docx", "l.PDF", "l.txt"}) {
            saveLetter({text, ReviewStatus::SignedOff}, scratch.path(name));
            QCOMPARE(toQString(readDocumentFile(scratch.path(name)).text), toQString(text));
        }
    }

    void aLetterThatIsNotReadySaysSo() {
        const Scratch scratch;
        for (const char* name : {"l.docx", "l.pdf"}) {
            saveLetter({"Rest.", ReviewStatus::Disputed}, scratch.path(name));
            QVERIFY(readDocumentFile(scratch.path(name)).text.starts_with("Draft: "));
            saveLetter({"Rest.", ReviewStatus::SignedOff, 1}, scratch.path(name));
            QVERIFY(readDocumentFile(scratch.path(name)).text.starts_with("Do not send: "));
        }
        QCOMPARE(letterFileName("../é 12:30", {"", ReviewStatus::SignedOff, 1}), "___é 12_30 (draft).docx");
    }

    void importNotesAndSourcesStayWithThePair() {
        const Scratch scratch;
        importPairs(scratch.path("p.revprobe"), {repositoryFile("tests/cases/04-docx-struck")});
        MainWindow window;
        window.show();
        window.openFiles({fromPath(scratch.path("p.revprobe"))});
        WAIT_UNTIL(window.findChild<QWidget*>("importNotes")->findChild<QLabel*>()->text().contains("Struck"));

        const Project project = Project::openOrCreate(scratch.path("q.revprobe"));
        importPairs(project, {wardFile(), repositoryFile("tests/cases/04-docx-struck"),
                              repositoryFile("tests/cases/x-cr-in-summary.jsonl")});
        QCOMPARE(project.documents().load(1).content, readCorpus(wardFile()).at(0).document);
        const QString report = reportOf(project);
        VERIFY_CONTAINS(report, "(Progress notes, 04 Dec)");
        VERIFY_CONTAINS(report, "Summary: Struck or deleted text was left out.");
        VERIFY_CONTAINS(report, "500 mg<br>5 days");
        QCOMPARE(
            importPairs(project, {scratch.write("again.jsonl", exported(project, "jsonl").toStdString())}).unchanged,
            3);
    }
};

QTEST_MAIN(DocumentsWindowTest)
#include "documents_window_test.moc"
