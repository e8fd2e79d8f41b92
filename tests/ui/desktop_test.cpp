#include "core/document/error_types.h"
#include "core/evidence/catalogue.h"
#include "core/evidence/feature_sets.h"
#include "tests/ui/home.h"
#include "ui/common/text.h"
#include "ui/reading/marks.h"
#include "ui/review/queue.h"
#include "ui/settings/appearance.h"
#include "ui/start/places.h"
#include "ui/window/desktop.h"

#include <QAccessible>
#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>

using namespace revprobe;
using namespace revprobe::test;
using namespace revprobe::ui;
using namespace std::chrono_literals;

#define WAIT_UNTIL(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60s)

namespace {

/// What Tab reaches, in its order.
QWidgetList tabStopsOf(QWidget& window) {
    QWidgetList stops;
    for (QWidget* widget = window.nextInFocusChain(); widget != &window; widget = widget->nextInFocusChain()) {
        if (widget->isVisible() && widget->window() == &window && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            widget->focusProxy() == nullptr) {
            stops << widget;
        }
    }
    return stops;
}

QString nameOf(QWidget* widget) {
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

/// Stops without a name, and steps that go neither rightwards nor down.
QStringList faultsOfKeyboardPath(QWidget& window) {
    QCoreApplication::processEvents();
    QStringList faults;
    QRect last;
    QString lastName;
    for (QWidget* stop : tabStopsOf(window)) {
        const QRect box(stop->mapTo(&window, QPoint()), stop->size());
        if (nameOf(stop).isEmpty() && !stop->inherits("QTabBar")) {
            faults << QString("no name: %1 in %2")
                          .arg(stop->metaObject()->className(), stop->parent()->metaObject()->className());
        }
        // A workspace starts at its texts and comes round to its list. Qt orders a dialog's buttons itself.
        const bool isExempt = nameOf(stop).startsWith("Search ids") || stop->parent()->inherits("QDialogButtonBox");
        if (!last.isNull() && box.left() < last.right() && box.top() < last.bottom() && !isExempt) {
            faults << "a step back from " + lastName + " to " + nameOf(stop);
        }
        lastName = nameOf(stop);
        last = box;
    }
    return faults;
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

    Scratch home_;
    std::unique_ptr<Desktop> desktop_;

    MainWindow& window() const { return desktop_->window(); }
    bool idle() const { return !window().busy() && window().openProject().isOpen(); }

    void choose(const QString& text) {
        const QPointer old = &window();
        for (QAction* action : window().findChildren<QAction*>()) {
            if (action->iconText() == text || action->objectName() == text) {
                action->trigger();
            }
        }
        WAIT_UNTIL(old.isNull() && idle());
    }

private slots:
    void initTestCase() {
        useAsHome(home_);
        QApplication::setOrganizationName("RevProbeTest");
    }

    void init() {
        QSettings().clear();
        Appearance{.language = "en"}.save();
        desktop_ = std::make_unique<Desktop>();
        window().resize(1440, 900);
        window().openFiles({sampleProject()});
        WAIT_UNTIL(idle());
    }

    void cleanup() { desktop_.reset(); }

    void aChangeOfLookKeepsThePlace() {
        window().findChild<Queue*>()->goTo(7);
        const auto session = [this] { return window().findChild<ReviewSession*>(); };
        session()->dismissOpenItems();
        const qreal size = window().font().pointSizeF();
        choose("Dark");
        QCOMPARE_LT(window().palette().color(QPalette::Base).lightnessF(), 0.2F);
        choose("Larger");
        QCOMPARE_GT(window().font().pointSizeF(), size);
        const QColor usual = inkOf(Mark::TruePositive, Qt::white);
        choose("Marks for colour blindness");
        QVERIFY(usual.green() > usual.blue());
        QCOMPARE_GT(inkOf(Mark::TruePositive, Qt::white).blue(), inkOf(Mark::TruePositive, Qt::white).green());
        QCOMPARE(window().place().document, 7);
        QCOMPARE(Appearance::load().theme, Appearance::Theme::Dark);
        session()->undo();
        QCOMPARE_GT(session()->openItems(), 0);
    }

    void theLayoutIsRemembered() {
        const auto splitter = [this] { return qobject_cast<QSplitter*>(window().findChild<Queue*>()->parent()); };
        QSplitterHandle* handle = splitter()->handle(1);
        const int width = splitter()->sizes().first();
        QTest::mousePress(handle, Qt::LeftButton, {}, {1, 50});
        QTest::mouseMove(handle, {41, 50});
        QTest::mouseRelease(handle, Qt::LeftButton);
        const int moved = splitter()->sizes().first();
        QCOMPARE_GT(moved, width);
        choose("Light");
        window().resize(1440, 900);
        QTRY_COMPARE(splitter()->sizes().first(), moved);
    }

    void everyLanguageReachesMenusMessagesAndFeatures() {
        for (const Language& language : std::span(languages).subspan(1)) {
            choose(QString("language-") + language.code);
            QVERIFY(!window().findChild<QAction*>("import")->text().contains("pairs"));
            QVERIFY(!window().findChild<QLabel*>("reason")->text().contains("note."));
            QList<Message> messages{Message("the summary is empty")};
            for (const std::string& set : featureSetNames()) {
                for (const std::string& column : columnsOf(set, {24, 32})) {
                    messages << describeFeature(column).meaning;
                }
            }
            for (const ErrorType& type : errorTypes) {
                messages << Message(type.title);
            }
            for (const Message& message : std::as_const(messages)) {
                QVERIFY2(translated(message) != toQString(message.text()), message.text().c_str());
            }
        }
    }

    void theKeyboardGoesInOrderThroughNamedWidgets() {
        QStringList faults = faultsOfKeyboardPath(window());
        window().showWorkspace(Workspace::Research);
        QTest::keyClick(window().findChild<QWidget*>("summary"), Qt::Key_Right);
        auto* tabs = window().findChild<QTabWidget*>("explanations");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            QTest::qWait(400);
            faults << faultsOfKeyboardPath(window());
        }
        window().showWorkspace(Workspace::Experiments);
        faults << faultsOfKeyboardPath(window());
        window().showWorkspace(Workspace::Audit);
        QTest::qWait(400);
        faults << faultsOfKeyboardPath(window());
        window().showWorkspace(Workspace::Review);
        for (const char* action : {"signOff", "setKeys", "retention", "probe", "train", "vocabularies", "aboutDetector",
                                   "checkPair", "report"}) {
            window().findChild<QAction*>(action)->trigger();
            WAIT_UNTIL(QApplication::activeModalWidget() && idle());
            faults << faultsOfKeyboardPath(*QApplication::activeModalWidget());
            QApplication::activeModalWidget()->close();
        }
        window().findChild<QAction*>("closeProject")->trigger();
        faults << faultsOfKeyboardPath(window());
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void reviewHasNoJargon() {
        const QRegularExpression jargon(R"(held-out|int8|\bspans?\b|probed|\b0\.\d{3})",
                                        QRegularExpression::CaseInsensitiveOption);
        for (const QLabel* label : window().findChildren<QLabel*>()) {
            QVERIFY2(!label->isVisible() || !label->text().contains(jargon), qPrintable(label->text()));
        }
        for (const QAction* action : window().findChild<QAction*>("signOff")->parent()->findChildren<QAction*>()) {
            QVERIFY2(!action->iconText().contains(jargon), qPrintable(action->text()));
        }
    }

    void anEmptyListSaysWhatToDo() {
        const auto* queue = window().findChild<Queue*>();
        QVERIFY(!queue->findChild<QLabel*>("emptyHint")->isVisible());
        QTest::keyClicks(queue->findChild<QLineEdit*>(), "no such words");
        QTRY_VERIFY(queue->findChild<QLabel*>("emptyHint")->isVisible());
    }
};

QTEST_MAIN(DesktopTest)
#include "desktop_test.moc"
