#include "tests/ui/home.h"
#include "ui/help/manual_view.h"
#include "ui/start/places.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QDirIterator>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>

using namespace revprobe::test;
using namespace revprobe::ui;

class ManualTest : public QObject {
    Q_OBJECT

    Scratch home_;

private slots:
    void initTestCase() {
        useAsHome(home_);
        QApplication::setOrganizationName("RevProbeTest");
    }

    void everyLinkLeadsToAPageAndItsHeading() {
        const QRegularExpression link(R"((!?)\[[^\]]+\]\(([^):]+)\))");
        const QRegularExpression code("```[^`]*```");
        ManualView view;
        int links = 0;
        for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); pages.hasNext();) {
            QFile file(pages.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QUrl page(QDir(":/manual").relativeFilePath(file.fileName()));
            for (const QRegularExpressionMatch& match :
                 link.globalMatch(QString::fromUtf8(file.readAll()).remove(code))) {
                const QUrl target = page.resolved(match.captured(2));
                const bool isPicture = match.capturedLength(1) > 0;
                QVERIFY2(isPicture ? !QImage(":/manual/" + target.path()).isNull() : view.open(target),
                         qPrintable(page.path() + ": " + match.captured(2)));
                ++links;
            }
        }
        QCOMPARE_GT(links, 50);
        QVERIFY(!view.open(QUrl("docs/review.md#no-such-heading")));
        QVERIFY(!view.open(QUrl("file:README.md")));
    }

    void helpOpensAtTheWorkspacesPage() {
        MainWindow window;
        window.show();
        window.findChild<QAction*>("manual")->trigger();
        auto* view = window.findChild<ManualView*>();
        QCOMPARE(view->place(), QUrl("README.md"));

        window.openFiles({sampleProject()});
        QTRY_VERIFY_WITH_TIMEOUT(!window.busy() && window.openProject().isOpen(), 60'000);
        window.showWorkspace(Workspace::Review);
        window.findChild<QAction*>("manual")->trigger();
        QVERIFY(view->toPlainText().startsWith("Reviewing"));
        emit view->anchorClicked(QUrl("files.md#exports"));
        QCOMPARE(view->textCursor().block().text(), "Exports");
        QCOMPARE(window.findChild<QListWidget*>("manualPages")->currentItem()->text(), "Files");
    }
};

QTEST_MAIN(ManualTest)
#include "manual_test.moc"
