#include "core/workflow/training/train.h"
#include "tests/support/engine.h"
#include "tests/ui/home.h"
#include "tests/workflow/projects.h"
#include "ui/common/table_view.h"
#include "ui/common/text.h"
#include "ui/experiments/grid_form.h"
#include "ui/explain/bar_plot.h"
#include "ui/explain/token_table.h"
#include "ui/reading/summary_view.h"
#include "ui/window/main_window.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QToolTip>
#include <QTreeView>

using namespace revprobe;
using namespace revprobe::test;
using namespace revprobe::ui;
using namespace std::chrono_literals;

#define WAIT_UNTIL(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 120s)

/// The slots run in order, on one window.
class ResearchWindowTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    std::unique_ptr<MainWindow> window_;
    SummaryView* summary_ = nullptr;

    template <typename Widget>
    Widget* find(const char* name) const {
        const QList<Widget*> all = window_->findChildren<Widget*>(name);
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown == all.end() ? nullptr : *shown;
    }

    void showTab(const QString& title) const {
        auto* tabs = find<QTabWidget>("explanations");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == title) {
                tabs->setCurrentIndex(tab);
            }
        }
    }

    void press(const QString& text) const {
        for (QPushButton* button : window_->findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == text) {
                button->click();
                return;
            }
        }
        QFAIL(qPrintable("No button " + text));
    }

    /// Returns the row of what was hit.
    static QVariantList click(Plot* plot, QPointF place) {
        QVariantList hit;
        const QObject listener;
        connect(plot, &Plot::clicked, &listener, [&](const QVariantList& row) { hit = row; });
        QCoreApplication::processEvents();
        QTest::mouseClick(plot->canvas(), Qt::LeftButton, {}, plot->pixelOf(place));
        QCoreApplication::processEvents();
        return hit;
    }

    QString shownDocument() const {
        return find<QTreeView>("documents")->currentIndex().siblingAtColumn(0).data().toString();
    }

private slots:
    void initTestCase() {
        useAsHome(scratch_);
        qunsetenv("REVPROBE_CATBOOST_PYTHON");
        const Project project = imported(scratch_, labelledPairs(10));
        probeProject(engine, project, {.model = smallModel("qwen3").string(), .featureSet = "paper-93"});
        trainProject(engine, project, {.classifier = "logistic"});
        window_ = std::make_unique<MainWindow>();
        window_->resize(1400, 900);
        window_->show();
        window_->openFiles({fromPath(project.file())});
        WAIT_UNTIL(!window_->busy() && window_->openProject().isOpen());
        summary_ = find<SummaryView>("summary");
    }

    void cleanupTestCase() { window_.reset(); }

    void aSpanHasAWaterfallByFeatureOrByGroup() {
        summary_->selectToken(2);
        QTest::keyClick(summary_, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(summary_, Qt::Key_Right, Qt::ShiftModifier);
        VERIFY_CONTAINS(find<QLabel>("tokenHeading")->text(), "The mean of 3 tokens");
        auto* waterfall = find<BarPlot>("waterfall");
        VERIFY_CONTAINS(waterfall->chart().x.title, "log-odds");
        const BarPlot::Bar strongest = waterfall->bars()[1];
        click(waterfall, {(strongest.from + strongest.to) / 2, 1});
        QCOMPARE(find<QComboBox>("colourBy")->currentText(), strongest.name);
        QCOMPARE(summary_->selectedTokens(), (std::vector{2, 3, 4}));

        find<QComboBox>("grouping")->setCurrentIndex(1);
        const QList<BarPlot::Bar>& bars = waterfall->bars();
        QVERIFY(!bars[1].name.contains('_'));
        QCOMPARE_LT(std::abs(bars[bars.size() - 2].to - bars.last().to), 1e-4);
    }

    void aPlotZoomsTellsAndSaves() {
        showTab("Heat map");
        Plot* map = find<Plot>("heatMap");
        QCOMPARE(click(map, {6, 1}).value(0), 6);
        QCOMPARE(summary_->selectedTokens(), std::vector{6});

        const QPoint cell = map->pixelOf({6, 1});
        QHelpEvent help(QEvent::ToolTip, cell, map->mapToGlobal(cell));
        QApplication::sendEvent(map->canvas(), &help);
        VERIFY_CONTAINS(QToolTip::text(), "Token: 6<br>");
        QToolTip::hideText();

        const int step = map->pixelOf({7, 1}).x() - cell.x();
        QWheelEvent wheel(cell, cell, {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(map->canvas(), &wheel);
        QCOMPARE_GT(map->pixelOf({7, 1}).x() - map->pixelOf({6, 1}).x(), step + 5);

        for (const auto& [name, start] : {std::pair{"a.png", "\x89PNG"},
                                          {"a.pdf", "%PDF"},
                                          {"a.svg", "<?xml"},
                                          {"a.csv", "Token,Text,Group,SHAP\n0,"}}) {
            map->save(scratch_.path(name));
            QVERIFY2(readFile(scratch_.path(name)).starts_with(start), name);
        }
        VERIFY_CONTAINS(errorOf([&] { map->save(scratch_.path("a.gif")); }), ".png, .pdf, .svg or .csv");
    }

    void aTokenShowsWhatTheModelDid() {
        showTab("Layers and choices");
        QCOMPARE(find<Plot>("layers")->chart().series.at(1).items.size(), 4);
        QCOMPARE(find<Plot>("candidates")->chart().y.names.filter("◂").size(), 2);

        showTab("Attention");
        const auto bars = [&] { return find<Plot>("attention")->chart().series.at(0).items; };
        const Chart::Item stored = bars().first();
        press("Compute all of it");
        WAIT_UNTIL(bars().size() > 8);
        QCOMPARE(bars().first().row[1], stored.row[1]);
        QCOMPARE_LT(std::abs(bars().first().place.height() - stored.place.height()), 1e-4);
    }

    void aDotLeadsToItsToken() {
        showTab("Beeswarm");
        WAIT_UNTIL(find<Plot>("beeswarm"));
        for (const auto& [tab, name] : {std::pair{"Beeswarm", "beeswarm"}, {"One feature", "dependence"}}) {
            showTab(tab);
            const QVariantList row =
                click(find<Plot>(name), find<Plot>(name)->chart().series.last().items.last().place.topLeft());
            QCOMPARE(shownDocument(), row.value(4).toString());
            QCOMPARE(summary_->currentToken(), row.value(5).toInt());
        }
        QCOMPARE(find<Plot>("distribution")->chart().y.names.filter("TP (").size(), 1);
    }

    void importanceHasThreeMeasures() {
        showTab("Overall importance");
        for (const auto& [measure, unit] : {std::pair{1, "|SHAP|"}, {2, "shuffled"}, {0, "weights"}}) {
            find<QComboBox>("importanceMeasure")->setCurrentIndex(measure);
            WAIT_UNTIL(find<BarPlot>("group-importances"));
            VERIFY_CONTAINS(find<BarPlot>("importances")->chart().x.title, unit);
            QCOMPARE_GT(find<BarPlot>("group-importances")->bars().first().to, 0);
        }
        auto* plot = find<BarPlot>("importances");
        click(plot, {plot->bars().first().to / 2, 0});
        QCOMPARE_GT(summary_->selectedTokens().size(), 1);
    }

    void theTokenTableSortsFiltersAndSelects() {
        showTab("All tokens");
        auto* table = find<QTableView>("tokenTable");
        const QAbstractItemModel* model = table->model();
        find<QLineEdit>("tokenSearch")->setText("PAIR-7");
        const QAbstractItemModelTester tester(table->model());
        find<QComboBox>("tokenOutcome")->setCurrentText("TP");
        table->sortByColumn(TokenTable::Number, Qt::DescendingOrder);
        const auto number = [&](int row) { return model->index(row, TokenTable::Number).data().toInt(); };
        QCOMPARE_GT(number(0), number(1));
        table->selectRow(1);
        QCOMPARE(shownDocument(), "pair-7");
        QCOMPARE(summary_->currentToken(), number(1));
        QVERIFY(DocumentResult::load(window_->openProject().project(), 8).labels[number(1)]);
    }

    void aCurvePicksTokensOfSeveralSummaries() {
        showTab("Evaluation");
        WAIT_UNTIL(find<Plot>("roc"));
        click(find<Plot>("roc"), find<Plot>("roc")->chart().series.last().items.last().place.topLeft());
        const QString before = shownDocument();
        press("Next of 10 summaries");
        QCOMPARE_NE(shownDocument(), before);
        QCOMPARE_GT(summary_->selectedTokens().size(), 10);
    }

    void anExperimentRunsAndItsRunsCompare() {
        window_->showWorkspace(Workspace::Experiments);
        find<QCheckBox>("catboost")->click();
        press("&Run");
        auto* offer = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        VERIFY_CONTAINS(offer->text(), "Set up CatBoost?");
        offer->reject();
        for (const char* name : {"catboost", "xgboost", "logistic"}) {
            find<QCheckBox>(name)->click();
        }
        press("&Run");
        WAIT_UNTIL(find<Plot>("figure"));
        auto* runs = find<TableView>("runs");
        QCOMPARE(runs->model()->rowCount(), 6 + 2); // With the controls.
        const Chart::Item bar = find<Plot>("figure")->chart().series.first().items.last();
        click(find<Plot>("figure"), bar.place.center());
        QCOMPARE(runs->selectedRows(), std::vector{7});
        runs->selectionModel()->select(runs->model()->index(0, 0),
                                       QItemSelectionModel::Select | QItemSelectionModel::Rows);
        WAIT_UNTIL(find<QLabel>("evaluationCaption") &&
                   find<QLabel>("evaluationCaption")->text().contains("first minus second: 0."));

        click(find<Plot>("roc"), {1, 1});
        QVERIFY(summary_->isVisible());
        WAIT_UNTIL(find<QComboBox>("compared1"));
        VERIFY_CONTAINS(find<QComboBox>("compared1")->currentText() + find<QComboBox>("compared2")->currentText(),
                        "Token Entropy");
    }

    void theFormHasSeedsAndGroups() {
        GridForm form;
        form.setGrid({.groups = {"logit"}, .seed = 1, .moreSeeds = {9}});
        form.findChild<QSpinBox*>("seeds")->setValue(3);
        for (QAction* action : form.findChild<QPushButton*>("groups")->menu()->actions()) {
            if (action->data() == "logit" || action->data() == "medical") {
                action->trigger();
            }
        }
        QCOMPARE(form.grid().moreSeeds, (std::vector{9, 2}));
        QCOMPARE(form.grid().groups, std::vector<std::string>{"medical"});
    }

    void aLabelIsAddedAndRemoved() {
        showTab("Selected token");
        const Project& project = window_->openProject().project();
        const auto labels = [&] {
            return project.documents()
                .load(*project.documents().find(shownDocument().toStdString()))
                .content.labels->size();
        };
        summary_->selectToken(0);
        window_->findChild<QAction*>("label-name_unsupported")->trigger();
        QCOMPARE(labels(), 2);
        summary_->selectToken(0);
        window_->findChild<QAction*>("removeLabel")->trigger();
        QCOMPARE(labels(), 1);
    }

    void passagesAreTakenOutAndAnEditIsScored() {
        summary_->selectToken(2);
        showTab("Passages");
        press("Take each passage out");
        WAIT_UNTIL(find<BarPlot>("passages") && find<BarPlot>("passages")->bars().size() == 2);

        window_->findChild<QAction*>("label-name_unsupported")->trigger();
        summary_->selectToken(2);
        QCoreApplication::processEvents();
        QVERIFY(!find<QPushButton>("removePassages"));

        press("What if…");
        WAIT_UNTIL(find<QLabel>("whatIfVerdict"));
        find<QWidget>("whatIfSource")->setProperty("plainText", "Admitted with chest pain. Home on warfarin.");
        press("Score (Ctrl+Enter)");
        WAIT_UNTIL(find<QLabel>("whatIfVerdict")->text().contains("before, "));
        QVERIFY(find<QPushButton>("saveTwin")->isEnabled());
        find<QLabel>("whatIfVerdict")->window()->close();
    }

    void aDocumentIsDeletedOnceThatIsConfirmed() {
        const QString id = shownDocument();
        window_->findChild<QAction*>("deleteDocuments")->trigger();
        VERIFY_CONTAINS(qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->text(), id);
        press("Delete");
        WAIT_UNTIL(!window_->busy() && window_->openProject().rows().size() == 9);
        QVERIFY(!window_->openProject().project().documents().find(id.toStdString()));
        QVERIFY(!QApplication::activeModalWidget());
    }
};

QTEST_MAIN(ResearchWindowTest)
#include "research_window_test.moc"
