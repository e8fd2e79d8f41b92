#include "core/workflow/documents/import.h"
#include "tests/hub/mock_hub.h"
#include "tests/support/engine.h"
#include "tests/support/models.h"
#include "ui/common/text.h"
#include "ui/documents/document_model.h"
#include "ui/explain/bar_plot.h"
#include "ui/reading/summary_view.h"
#include "ui/start/places.h"
#include "ui/window/main_window.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>
#include <QTreeView>

using namespace revprobe;
using namespace revprobe::test;
using namespace revprobe::ui;
using namespace std::chrono_literals;

#define WAIT_UNTIL(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 600s)

class WindowTest : public QObject {
    Q_OBJECT

    Scratch home_;
    std::unique_ptr<Scratch> scratch_;
    std::unique_ptr<MainWindow> window_;

    template <typename Widget>
    Widget* find(const char* name) const {
        return window_->findChild<Widget*>(name);
    }

    QString textOf(const char* name) const {
        QStringList texts;
        for (const QLabel* label : find<QWidget>(name)->findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        return texts.join(' ');
    }

    static QWidget* dialog() { return QApplication::activeModalWidget(); }
    static QString question() {
        return qobject_cast<QMessageBox*>(dialog()) ? qobject_cast<QMessageBox*>(dialog())->text() : QString();
    }

    static void press(QWidget* parent, const QString& text) {
        for (QPushButton* button : parent->findChildren<QPushButton*>()) {
            if (button->text().remove('&') == text) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        QFAIL(qPrintable("No button " + text));
    }

    bool idle() const { return !window_->busy() && window_->openProject().isOpen(); }

    void drop(const std::filesystem::path& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fromPath(file))});
        QDragEnterEvent enter(QPointF(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(QPointF(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window_.get(), &enter);
        QApplication::sendEvent(window_.get(), &drop);
    }

    void probeWith(const QString& model) {
        WAIT_UNTIL(idle());
        press(find<QWidget>("nextStep"), "Probe");
        WAIT_UNTIL(dialog());
        dialog()->findChild<QLineEdit*>("model")->setText(model);
        press(dialog(), "Probe");
    }

    int probedRows() const {
        return static_cast<int>(std::ranges::count_if(window_->openProject().rows(), &DocumentRow::probed));
    }

private slots:
    void initTestCase() {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            qputenv(variable, home_.path().string());
        }
        QApplication::setOrganizationName("RevProbeTest");
    }

    void init() {
        scratch_ = std::make_unique<Scratch>();
        window_ = std::make_unique<MainWindow>();
        window_->resize(1400, 900);
        for (const char* view : {"documents", "features"}) {
            new QAbstractItemModelTester(find<QAbstractItemView>(view)->model(), window_.get());
        }
        new QAbstractItemModelTester(window_->findChild<DocumentModel*>(), window_.get());
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }

    void cleanup() { window_.reset(); }

    void fromImportToAWaterfall() {
        fetchModel({testModel});
        drop(scratch_->write("ward.jsonl", labelledPairs(6)));
        probeWith(testModel);
        WAIT_UNTIL(idle() && probedRows() == 6);
        VERIFY_CONTAINS(textOf("warnings"), "for tests and small machines");
        const Key builtIn = window_->openProject().scorer().value().key();
        find<QAction>("train")->trigger();
        WAIT_UNTIL(dialog());
        auto* features = dialog()->findChild<QComboBox*>("trainFeatures");
        QCOMPARE(features->currentText(), "Build on the built-in detector");
        features->setCurrentIndex(features->findData("grounded"));
        press(dialog(), "Train");
        WAIT_UNTIL(idle() && window_->openProject().scorer()->key() != builtIn);
        VERIFY_CONTAINS(find<QLabel>("scoreNote")->text(), "out-of-fold");
        auto* tabs = find<QTabWidget>("explanations");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->widget(tab)->isAncestorOf(find<BarPlot>("importances"))) {
                tabs->setCurrentIndex(tab);
            }
        }
        WAIT_UNTIL(!find<BarPlot>("importances")->bars().isEmpty());
        QVERIFY(!find<BarPlot>("importances")->bars().first().name.startsWith("probe_"));
        tabs->setCurrentIndex(0);

        auto* summary = find<SummaryView>("summary");
        const DocumentResult result = DocumentResult::load(window_->openProject().project(), 1);
        const auto token = static_cast<int>(std::ranges::find(result.labels, true) - result.labels.begin());
        QTest::mouseClick(summary->viewport(), Qt::LeftButton, {},
                          summary->boxesOfToken(token).first().center().toPoint());
        QCOMPARE(summary->currentToken(), token);
        VERIFY_CONTAINS(find<QLabel>("tokenHeading")->text(), "“war");

        const auto* waterfall = find<BarPlot>("waterfall");
        QVERIFY(waterfall->isVisible());
        const QList<BarPlot::Bar>& bars = waterfall->bars();
        for (qsizetype i = 1; i < bars.size(); ++i) {
            QCOMPARE_LT(std::abs(bars[i].from - bars[i - 1].to), 1e-5);
        }
        const Detector& detector = window_->openProject().scorer()->detector();
        QCOMPARE(detector.calibration.score(static_cast<float>(bars.last().to)), result.scores[token]);
        QCOMPARE(find<QAbstractItemView>("features")->model()->rowCount(),
                 window_->openProject().scorer()->explainerOf(result)->attribution().columns().size());
        QVERIFY(!find<QTextEdit>("source")->extraSelections().isEmpty());

        QTest::keyClick(summary, Qt::Key_Left);
        VERIFY_CONTAINS(find<QLabel>("tokenHeading")->text(), "“Take”");
        QCOMPARE(recentProjects().first(), fromPath(scratch_->path("ward.revprobe")));
    }

    void aTableIsPreviewedAndItsColumnsMapped() {
        drop(scratch_->write("ward.csv", "Verlauf;Brief\nPain.;<b>Rest.</b>\nFever.;\n"));
        const auto verdict = [] { return dialog()->findChild<QLabel*>("importVerdict")->text(); };
        WAIT_UNTIL(verdict().startsWith("Nothing"));
        dialog()->findChild<QComboBox*>("sourceColumn")->setCurrentText("Verlauf");
        dialog()->findChild<QComboBox*>("summaryColumn")->setCurrentText("Brief");
        WAIT_UNTIL(verdict() == "CSV. Pairs: 1. Bad records: 1.");
        VERIFY_CONTAINS(dialog()->findChild<QTextEdit*>()->toPlainText(), "<b>Rest.</b>");
        press(dialog(), "Import");
        QVERIFY(dialog());
        dialog()->findChild<QCheckBox*>()->click();
        press(dialog(), "Import");
        WAIT_UNTIL(idle());
        QCOMPARE(window_->openProject().project().documents().load(1).content.source, "Pain.");
    }

    void theSampleOpensScoredWithNoModel() {
        MockHub hub(scratch_->path("hub"));
        QTest::mouseClick(find<QWidget>("sampleButton"), Qt::LeftButton);
        WAIT_UNTIL(idle());
        const QAbstractItemModel* list = find<QTreeView>("documents")->model();
        QCOMPARE(list->rowCount(), 20);
        QVERIFY(!find<QWidget>("nextStep")->isVisible());
        QTest::keyClick(find<QWidget>("summary"), Qt::Key_N);
        QVERIFY(find<BarPlot>("waterfall")->isVisible());
        QVERIFY(hub.takeRequests().empty());

        find<QSlider>("threshold")->setValue(0);
        VERIFY_CONTAINS(find<QLabel>("metrics")->text(), "recall 1.00");
        VERIFY_CONTAINS(textOf("legend"), "False negative: 0");
        find<QSlider>("threshold")->setValue(1000);
        VERIFY_CONTAINS(textOf("legend"), "True positive: 0");
        find<QAction>("closeProject")->trigger();
        QTest::mouseClick(find<QWidget>("sampleButton"), Qt::LeftButton);
        WAIT_UNTIL(idle());
        QCOMPARE(find<QSlider>("threshold")->value(), 1000);
        QTest::keyClick(find<QComboBox>("namedThreshold"), Qt::Key_B);
        QCOMPARE(window_->openProject().threshold(), window_->openProject().scorer()->detector().threshold);

        find<QAction>("aboutDetector")->trigger();
        WAIT_UNTIL(dialog());
        VERIFY_CONTAINS(dialog()->findChild<QTextEdit*>("card")->toPlainText(),
                        "not validated on real patients' notes");
        dialog()->close();

        // The user's own pairs never go into the sample.
        drop(scratch_->write("ward.jsonl", labelledPairs(1)));
        WAIT_UNTIL(idle() && list->rowCount() == 1);
    }

    void anImportGoesOnToFlagsWithNothingToTrain() {
        const auto file = scratch_->path("ward.revprobe");
        importPairs(file, {scratch_->write("first.jsonl", labelledPairs(1))});
        probeProject(engine, Project::open(file), {.model = testModel});
        window_->allowProbingOnImport();
        drop(scratch_->write("ward.jsonl", R"({"id": "open", "text": "Gout.", "summary": "Take warfarin. Rest."})"));
        WAIT_UNTIL(idle() && probedRows() == 2 && window_->openProject().scorer());
        QVERIFY(!find<QWidget>("nextStep")->isVisible());

        find<QAction>("nextDocument")->trigger();
        find<QSlider>("threshold")->setValue(0);
        VERIFY_CONTAINS(textOf("legend"), "Flagged: 2");
        QTest::keyClick(find<QWidget>("summary"), Qt::Key_N);
        VERIFY_CONTAINS(find<QLabel>("tokenHeading")->text(), "likely type");

        find<QAction>("vocabularies")->trigger();
        WAIT_UNTIL(dialog());
        const QWidget* list = dialog();
        press(dialog(), "Add…");
        WAIT_UNTIL(dialog() != list);
        dialog()
            ->findChild<QLineEdit*>("fileNameEdit")
            ->setText(fromPath(scratch_->write("own.tsv", "zorblex\tdrug\n")));
        qobject_cast<QDialog*>(dialog())->accept();
        WAIT_UNTIL(idle() && window_->openProject().project().vocabularies().all().size() == 1);
    }

    void aModelWithoutADetectorIsOfferedTheCorpus() {
        drop(scratch_->write("ward.jsonl", R"({"text": "Gout.", "summary": "Rest."})"));
        probeWith(fromPath(smallModel("qwen2")));
        WAIT_UNTIL(idle() && probedRows() == 1);
        press(find<QWidget>("nextStep"), "Train on the built-in corpus");
        WAIT_UNTIL(!question().isEmpty());
        VERIFY_CONTAINS(question(), "Train a detector for qwen2?");
        press(dialog(), "Cancel");
    }

    void aLoadedDetectorBringsItsModel() {
        const auto home = scratch_->path("home");
        importPairs(home, {scratch_->write("training.jsonl", labelledPairs(3))});
        probeProject(engine, Project::open(home), {.model = smallModel("qwen3").string()});
        saveDetector(trainProject(engine, Project::open(home), {}), scratch_->path("saved.detector"));

        drop(scratch_->write("ward.jsonl", "{\"text\": \"Stable.\", \"summary\": \"Take warfarin.\"}"));
        WAIT_UNTIL(idle());
        find<QAction>("loadDetector")->trigger();
        WAIT_UNTIL(dialog());
        dialog()->findChild<QLineEdit*>("fileNameEdit")->setText(fromPath(scratch_->path("saved.detector")));
        qobject_cast<QDialog*>(dialog())->accept();
        WAIT_UNTIL(!question().isEmpty());
        press(dialog(), "Probe");
        WAIT_UNTIL(idle() && window_->openProject().scorer());
        VERIFY_CONTAINS(textOf("legend"), "Flagged: ");
    }

    void theListSortsAndFilters() {
        drop(scratch_->write("ward.jsonl", labelledPairs(12) +
                                               "{\"id\": \"<b>open\", \"text\": \"Gout.\", \"summary\": \"<i>Rest\"}"));
        WAIT_UNTIL(idle());
        auto* view = find<QTreeView>("documents");
        view->sortByColumn(DocumentModel::Id, Qt::DescendingOrder);
        QCOMPARE(view->model()->index(0, 0).data(), "pair-11");

        QTest::keyClick(find<QComboBox>("show"), Qt::Key_U);
        QCOMPARE(view->model()->rowCount(), 1);
        QCOMPARE(find<SummaryView>("summary")->toPlainText(), "<i>Rest");
        QTest::keyClicks(find<QLineEdit>("search"), "aspirin");
        QTRY_COMPARE(view->model()->rowCount(), 0);
        QCOMPARE(find<SummaryView>("summary")->toPlainText(), "");
        QTest::keyClick(find<QComboBox>("show"), Qt::Key_Home);
        QCOMPARE(view->model()->rowCount(), 12);
    }

    void aDownloadIsAskedForAndCanBeCancelled() {
        MockHub hub(scratch_->path("hub"));
        MockHub::Files files;
        std::int64_t bytes = 0;
        for (const auto& entry : std::filesystem::directory_iterator(smallModel())) {
            bytes += std::ssize(files[entry.path().filename().string()] = readFile(entry));
        }
        hub.serve("test/small", files);
        hub.setFaults({.stallAfter = 1000});
        drop(scratch_->write("ward.jsonl", labelledPairs(2)));
        probeWith("test/small");
        WAIT_UNTIL(!question().isEmpty());
        VERIFY_CONTAINS(question(), "test/small (" + toQString(formatBytes(bytes)) + ")");
        QVERIFY(std::ranges::none_of(hub.takeRequests(), &MockHub::Request::toStorage));

        press(dialog(), "Download");
        WAIT_UNTIL(find<QLabel>("jobText")->text().startsWith("Downloading"));
        QTest::mouseClick(find<QWidget>("cancelJob"), Qt::LeftButton);
        WAIT_UNTIL(idle());
        VERIFY_CONTAINS(textOf("warnings"), "Stopped");

        hub.setFaults({});
        probeWith("test/small");
        WAIT_UNTIL(!question().isEmpty());
        press(dialog(), "Download");
        WAIT_UNTIL(idle() && probedRows() == 2);
    }

    void closingMidRunKeepsWhatWasShown() {
        drop(scratch_->write("ward.jsonl", labelledPairs(200)));
        probeWith(testModel);
        WAIT_UNTIL(probedRows() > 0);
        QVERIFY(window_->busy());
        find<QAction>("nextDocument")->trigger();
        VERIFY_CONTAINS(find<SummaryView>("summary")->toPlainText(), "3 days");
        const int shown = probedRows();
        window_->close();
        window_.reset();

        const Project project = Project::open(scratch_->path("ward.revprobe"));
        const int saved = project.measurements().countProbed(project.measurements().last()->key);
        QVERIFY(saved >= shown && saved < 200);
    }

    void jsonWithSomeBadRecordsOffersTheRest() {
        drop(scratch_->write("mixed.jsonl", labelledPairs(2) + "{\"text\": \"only\"}"));
        WAIT_UNTIL(dialog() && dialog()->findChild<QLabel*>("importVerdict")->text().contains("Bad records: 1"));
        dialog()->findChild<QCheckBox*>()->click();
        press(dialog(), "Import");
        WAIT_UNTIL(idle());
        QCOMPARE(window_->openProject().project().documents().count(), 2);
    }

    void aBadFileIsExplainedAndAChangedPairIsAskedAbout() {
        drop(scratch_->write("bad.jsonl", "{\"text\": \"only\"}"));
        WAIT_UNTIL(!question().isEmpty() && !window_->busy());
        VERIFY_CONTAINS(question(), "bad.jsonl, line 1");
        dialog()->close();

        drop(scratch_->write("ward.jsonl", labelledPairs(1)));
        WAIT_UNTIL(idle());
        drop(scratch_->write("fixed.jsonl", "{\"id\": \"pair-0\", \"text\": \"a\", \"summary\": \"Corrected\"}"));
        WAIT_UNTIL(!question().isEmpty());
        press(dialog(), "Replace");
        QTRY_COMPARE(find<SummaryView>("summary")->toPlainText(), "Corrected");
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
