#include "ui/window/main_window.h"

#include "ui/common/banner.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/documents/document_list.h"
#include "ui/experiments/experiments_page.h"
#include "ui/jobs/job_bar.h"
#include "ui/reading/summary_view.h"
#include "ui/review/queue.h"
#include "ui/review/review_actions.h"
#include "ui/settings/appearance_menu.h"
#include "ui/start/places.h"
#include "ui/start/start_page.h"
#include "ui/window/document_pane.h"
#include "ui/window/report_tasks.h"

#include <QDragEnterEvent>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace revprobe::ui {
namespace {

constexpr const char* geometryKey = "windowGeometry";

} // namespace

MainWindow::MainWindow()
    : pages_(new QStackedWidget), nextStep_(new Banner(QColor(0x3D, 0x8B, 0x99))),
      warningBanner_(new Banner(QColor(0xE6, 0x95, 0x00))), runLabel_(noteLabel()),
      appearance_(new AppearanceMenu(actions_.viewMenu())) {
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/revprobe.svg"));
    nextStep_->setObjectName("nextStep");
    warningBanner_->setObjectName("warnings");
    auto* start = new StartPage(actions_.forStartPage());
    pages_->addWidget(start);
    pages_->addWidget(buildReviewPage());
    pages_->addWidget(buildResearchPage());
    pages_->addWidget(buildExperimentsPage());

    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(warningBanner_);
    layout->addWidget(nextStep_);
    layout->addWidget(pages_, 1);
    setCentralWidget(central);

    connect(start, &StartPage::projectChosen, this, [this](const QString& file) { openFiles({file}); });
    connect(nextStep_, &Banner::clicked, this, [this] {
        if (QAction* action = actions_.actionFor(NextStep::of(open_).action)) {
            action->trigger();
        }
    });
    connect(warningBanner_, &Banner::clicked, this, [this] {
        warnings_.clear();
        warningBanner_->present({});
    });
    connect(&open_, &OpenProject::reset, this, &MainWindow::refresh);
    thresholdPause_.setSingleShot(true);
    thresholdPause_.setInterval(500);
    connect(&open_, &OpenProject::thresholdChanged, &thresholdPause_, qOverload<>(&QTimer::start));
    connect(&thresholdPause_, &QTimer::timeout, this,
            [this] { worker_.busy() ? thresholdPause_.start() : saveThreshold(); });
    connect(appearance_, &AppearanceMenu::changed, this, &MainWindow::appearanceChanged);
    connectWorker();
    rememberSplitters();

    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        const QSize frame(8, 36);
        resize(QSize(1440, 920).boundedTo(screen()->availableSize() - frame));
    }
    refresh();
}

MainWindow::~MainWindow() {
    // The task and the widgets refer to members, which would otherwise go first.
    worker_.abandon();
    delete takeCentralWidget();
}

QWidget* MainWindow::buildReviewPage() {
    review_ = new ReviewPage(open_);
    auto* tasks = new ReviewTasks(open_, tasks_, *review_);
    reviewActions_ = new ReviewActions(actions_.reviewMenu(), *review_, *tasks);
    actions_.setReviewerAction(reviewActions_->reviewer());
    connect(tasks, &ReviewTasks::done, &tasks_, &ProjectTasks::done);
    connect(tasks, &ReviewTasks::pairAdded, this, [this] {
        workspace_ = Workspace::Review;
        refresh();
    });
    connect(&actions_, &Actions::pairWanted, tasks, &ReviewTasks::askAndCheckPair);
    connect(&actions_, &Actions::reportWanted, this, [this, reports = new ReportTasks(open_, tasks_, this)] {
        if (workspace_ == Workspace::Review) {
            reports->askAndReport(false, review_->queue().current(), review_->queue().selected());
        } else {
            reports->askAndReport(true, documents_->current(), documents_->selected());
        }
    });
    connect(&actions_, &Actions::deletionWanted, this, [this] {
        attempt(this, [this] {
            tasks_.askAndDelete(workspace_ == Workspace::Review ? review_->queue().selected() : documents_->selected());
        });
    });
    connect(&actions_, &Actions::workspaceChosen, this, [this](Workspace workspace) {
        rememberWorkspace(workspace != Workspace::Review);
        attempt(this, [&] { showWorkspace(workspace); });
    });
    return review_;
}

void MainWindow::showWorkspace(Workspace workspace) {
    const auto document = place().document;
    if (std::exchange(workspace_, workspace) != workspace && document) {
        workspace == Workspace::Review ? review_->queue().goTo(*document) : documents_->select(document);
    }
    refresh();
}

MainWindow::Place MainWindow::place() const {
    return {open_.isOpen() ? open_.project().file() : std::filesystem::path(), workspace_,
            workspace_ == Workspace::Review ? review_->queue().current() : documents_->current()};
}

void MainWindow::goTo(const Place& place) {
    showWorkspace(place.workspace);
    if (!place.project.empty()) {
        tasks_.load(place.project, {}, [this, document = place.document] {
            if (document) {
                workspace_ == Workspace::Review ? review_->queue().goTo(*document) : documents_->goTo(*document);
            }
        });
    }
}

void MainWindow::rememberSplitters() {
    const QList<QSplitter*> splitters = findChildren<QSplitter*>();
    for (int number = 0; QSplitter* splitter : splitters) {
        // With the count, so that a release with another layout starts afresh.
        const QString key = QString("splitters/%1-of-%2").arg(++number).arg(splitters.size());
        splitter->restoreState(QSettings().value(key).toByteArray());
        connect(splitter, &QSplitter::splitterMoved, this, [=] { QSettings().setValue(key, splitter->saveState()); });
    }
}

QWidget* MainWindow::buildResearchPage() {
    auto* documents = documents_ = new DocumentList(open_);
    auto* pane = pane_ = new DocumentPane(open_);
    connect(pane, &DocumentPane::documentWanted, documents, &DocumentList::goTo);
    connect(documents, &DocumentList::currentChanged, pane,
            [=] { attempt(pane, [=] { pane->present(documents->current()); }); });
    actions_.addNavigation(*documents, pane->summary());

    auto* page = new QSplitter;
    page->addWidget(documents);
    page->addWidget(pane);
    page->setFocusProxy(&pane->summary());
    page->setChildrenCollapsible(false);
    page->setStretchFactor(1, 1);
    page->setSizes({fontMetrics().averageCharWidth() * 56, 1000});
    return page;
}

QWidget* MainWindow::buildExperimentsPage() {
    auto* page = new ExperimentsPage(open_, worker_, tasks_);
    connect(page, &ExperimentsPage::picked, this, [this](const Picks& picks) {
        showWorkspace(Workspace::Research);
        pane_->pick(picks);
    });
    return page;
}

void MainWindow::connectWorker() {
    auto* jobBar = new JobBar(worker_);
    statusBar()->setMinimumHeight(jobBar->sizeHint().height() + 6);
    statusBar()->addPermanentWidget(runLabel_);
    statusBar()->addPermanentWidget(jobBar);
    jobBar->hide();
    connect(&worker_, &Worker::busyChanged, this, [this](bool busy) {
        if (busy) {
            statusBar()->clearMessage();
        }
        attempt(this, [this] { refresh(); });
    });
    connect(&worker_, &Worker::warned, this, &MainWindow::warn);
    connect(&worker_, &Worker::failed, this, [this](const QString& text) { showError(this, text); });
    connect(&worker_, &Worker::cancelled, this, [this] { warn(tr("Stopped. What had finished is saved.")); });
    connect(&tasks_, &ProjectTasks::done, this, [this](const QString& report) { statusBar()->showMessage(report); });
}

void MainWindow::refresh() {
    if (const int page = open_.isOpen() ? 1 + static_cast<int>(workspace_) : 0; page != pages_->currentIndex()) {
        pages_->setCurrentIndex(page);
        pages_->currentWidget()->setFocus();
    }
    setWindowTitle(open_.isOpen() ? tr("%1 – RevProbe").arg(fromPath(open_.project().file().stem())) : "RevProbe");
    actions_.update(busy(), workspace_);
    appearance_->setEnabled(!busy());
    reviewActions_->update(open_.isOpen() && workspace_ == Workspace::Review, busy());

    const NextStep step = busy() || workspace_ == Workspace::Experiments ? NextStep() : NextStep::of(open_);
    const QAction* action = actions_.actionFor(step.action);
    nextStep_->present(step.advice, action != nullptr ? action->iconText() : QString());
    const auto measurementSet = open_.isOpen() && !busy() ? open_.project().measurements().last() : std::nullopt;
    runLabel_->setText(measurementSet
                           ? fromPath(std::filesystem::path(measurementSet->modelIdentity.model).filename()) + ", " +
                                 toQString(measurementSet->modelIdentity.precision)
                           : QString());
}

void MainWindow::warn(const QString& warning) {
    constexpr int shown = 3;
    warnings_.removeOne(warning);
    warnings_.prepend(warning);
    QStringList lines = warnings_.mid(0, shown);
    if (warnings_.size() > shown) {
        lines << tr("Earlier warnings: %1.").arg(warnings_.size() - shown);
    }
    warningBanner_->present(lines.join('\n'), tr("Dismiss"));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!busy() && !localFiles(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QStringList files = localFiles(*event->mimeData()); !files.isEmpty()) {
        // Never a move, after which a file manager may delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
        openFiles(files);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    setFocus(); // A field saves what was typed as it loses the focus.
    worker_.cancel();
    QSettings().setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
    saveThreshold();
}

void MainWindow::saveThreshold() {
    attempt(this, [this] { open_.saveThreshold(); });
}

} // namespace revprobe::ui
