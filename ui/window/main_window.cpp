#include "ui/window/main_window.h"

#include "ui/audit/audit_dialogs.h"
#include "ui/audit/audit_page.h"
#include "ui/common/banner.h"
#include "ui/common/prompts.h"
#include "ui/common/text.h"
#include "ui/documents/document_list.h"
#include "ui/experiments/experiments_page.h"
#include "ui/jobs/job_bar.h"
#include "ui/reading/summary_view.h"
#include "ui/review/letter_pane.h"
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
    pages_->addWidget(buildAuditPage());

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
        const NextStep::Action step = NextStep::of(open_).action;
        if (step == NextStep::Action::Probe && workspace_ != Workspace::Research) {
            attempt(this, [this] { tasks_.probe({}); });
        } else if (QAction* action = actions_.actionFor(step)) {
            action->trigger();
        }
    });
    const auto clearWarnings = [this] {
        warnings_.clear();
        warningBanner_->present({});
    };
    connect(warningBanner_, &Banner::clicked, this, clearWarnings);
    connect(&open_, &OpenProject::reset, this, [this, clearWarnings] {
        if (!open_.isOpen() && !busy()) {
            clearWarnings();
        }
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
        if (workspace_ == Workspace::Audit) {
            audit_->askAndSave();
        } else if (workspace_ == Workspace::Review) {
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
        rememberWorkspace(!isClinical(workspace));
        attempt(this, [&] { showWorkspace(workspace); });
    });
    return review_;
}

QWidget* MainWindow::buildAuditPage() {
    audit_ = new AuditPage(open_);
    connect(audit_, &AuditPage::done, &tasks_, &ProjectTasks::done);
    connect(audit_, &AuditPage::lettersWanted, this, [this](const QString& title, const std::vector<Key>& documents) {
        if (documents.empty()) {
            emit tasks_.done(tr("No letter that is still in the project stands behind that figure."));
            return;
        }
        attempt(this, [&] {
            showWorkspace(Workspace::Review);
            review_->queue().showOnly(title, documents);
        });
    });
    connect(&actions_, &Actions::retentionWanted, this, &MainWindow::askForRetention);
    return audit_;
}

void MainWindow::askForRetention() {
    ui::askForRetention(this, open_.project(), [this](const Retention& retention) {
        const std::filesystem::path file = open_.project().file();
        open_.project().audit().setRetention(retention);
        // Opening deletes what is due, while no view reads it.
        open_.close();
        tasks_.load(file, retention.days > 0 ? tr("Days that pairs are kept: %1.").arg(retention.days)
                                             : tr("Pairs are kept until you delete them."));
    });
}

std::optional<Key> MainWindow::currentDocument() const {
    return isClinical(workspace_) ? review_->queue().current() : documents_->current();
}

void MainWindow::showWorkspace(Workspace workspace) {
    setFocus(); // What is being typed is saved as it loses the focus.
    const auto document = currentDocument();
    if (std::exchange(workspace_, workspace) != workspace && document && document != currentDocument()) {
        if (isClinical(workspace)) {
            review_->queue().goTo(*document);
        } else {
            documents_->select(document);
        }
    }
    refresh();
    pages_->currentWidget()->setFocus();
}

MainWindow::Place MainWindow::place() const {
    Place place{open_.isOpen() ? open_.project().file() : std::filesystem::path(), workspace_, currentDocument(),
                review_->session().steps()};
    if (place.project == unsavedProject) {
        place.unsaved = std::make_shared<Project>(Project::open(place.project));
    }
    return place;
}

void MainWindow::goTo(const Place& place) {
    showWorkspace(place.workspace);
    if (!place.project.empty()) {
        tasks_.load(place.project, {}, [this, place] {
            review_->session().restore(place.steps);
            if (place.document && open_.project().documents().has(*place.document)) {
                review_->queue().goTo(*place.document);
                documents_->goTo(*place.document);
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
    connect(pane, &DocumentPane::twinSaved, this, [this](const QString& id) {
        const QString report = tr("Saved as %1.").arg(id);
        if (busy()) {
            emit tasks_.done(report);
        } else {
            tasks_.load(open_.project().file(), report);
        }
    });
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
    connect(page, &ExperimentsPage::picked, this, [this](const Picks& picks, const std::vector<Key>& runs) {
        showWorkspace(Workspace::Research);
        pane_->compare(runs);
        pane_->pick(picks);
    });
    return page;
}

void MainWindow::connectWorker() {
    auto* jobBar = new JobBar(worker_);
    statusBar()->setMinimumHeight(jobBar->sizeHint().height() + 6);
    statusBar()->setSizeGripEnabled(false);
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
    connect(&tasks_, &ProjectTasks::done, this, [this](const QString& report) {
        constexpr int shownFor = 12'000;
        statusBar()->showMessage(report, shownFor);
    });
}

void MainWindow::refresh() {
    if (const int page = open_.isOpen() ? 1 + static_cast<int>(workspace_) : 0; page != pages_->currentIndex()) {
        pages_->setCurrentIndex(page);
        pages_->currentWidget()->setFocus();
    }
    const bool unsaved = open_.isOpen() && open_.project().file() == unsavedProject;
    if (!open_.isOpen()) {
        setWindowTitle("RevProbe");
        statusBar()->clearMessage();
    } else {
        setWindowTitle(tr("%1 – RevProbe").arg(unsaved ? tr("Not saved") : fromPath(open_.project().file().stem())));
    }
    actions_.update(busy(), workspace_);
    appearance_->setEnabled(!busy());
    reviewActions_->update(open_.isOpen() && workspace_ == Workspace::Review, busy());

    const NextStep step = busy() || workspace_ == Workspace::Experiments ? NextStep() : NextStep::of(open_);
    const QAction* action = actions_.actionFor(step.action);
    const QString button = action != nullptr ? action->iconText() : QString();
    const bool researching = !isClinical(workspace_);
    nextStep_->present(step.advice, step.action == NextStep::Action::Probe && !researching ? tr("Check now") : button);
    runLabel_->setText(unsaved ? tr("Not saved: the texts and your decisions go when you close them.") : QString());
    if (const auto set =
            open_.isOpen() && !busy() && researching ? open_.project().measurements().last() : std::nullopt) {
        runLabel_->setText(fromPath(std::filesystem::path(set->modelIdentity.model).filename()) + ", " +
                           toQString(set->modelIdentity.precision));
    }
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
    review_->letter().finishEditing();
    if (review_->letter().editing()) {
        event->ignore();
        return;
    }
    worker_.cancel();
    QSettings().setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
    saveThreshold();
}

void MainWindow::saveThreshold() {
    attempt(this, [this] { open_.saveThreshold(); });
}

} // namespace revprobe::ui
