#include "ui/experiments/experiments_page.h"

#include "core/base/files.h"
#include "core/evidence/feature_sets.h"
#include "core/nn/known_models.h"
#include "core/research/overview.h"
#include "ui/common/empty_hint.h"
#include "ui/common/prompts.h"
#include "ui/common/table_view.h"
#include "ui/common/text.h"
#include "ui/evaluation/evaluation_view.h"
#include "ui/experiments/grid_form.h"
#include "ui/experiments/results_panel.h"
#include "ui/start/places.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace revprobe::ui {

ExperimentsPage::ExperimentsPage(const OpenProject& open, Worker& worker, ProjectTasks& tasks)
    : open_(open), tasks_(tasks), form_(new GridForm), run_(new QPushButton(tr("&Run"))), runList_(new TableView),
      tabs_(new QTabWidget), results_(new ResultsPanel), evaluation_(new EvaluationView) {
    runList_->setObjectName("runs");
    runList_->setAccessibleName(tr("Runs"));
    hintWhenEmpty(runList_, tr("No runs yet. Choose an experiment on the left, and press Run."));
    tabs_->addTab(results_, tr("Tables and figures"));
    tabs_->addTab(evaluation_, tr("Selected runs"));
    QLabel* note = noteLabel(tr("Select one to see its curves, or two to compare them."));
    auto* right = new QSplitter(Qt::Vertical);
    right->setChildrenCollapsible(false);
    right->addWidget(tabs_);
    right->addWidget(titledColumn(tr("Runs in this project"), note, runList_));
    right->setSizes({7000, 3000});
    setContentsMargins(8, 8, 8, 4);
    setChildrenCollapsible(false);
    addWidget(buildSettings());
    addWidget(right);
    setStretchFactor(1, 1);
    setSizes({form_->minimumSizeHint().width() + 30, 1000});

    connect(run_, &QPushButton::clicked, this, [this] { attempt(this, [this] { askAndRun(); }); });
    connect(&worker, &Worker::busyChanged, run_, &QWidget::setDisabled);
    connect(runList_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ExperimentsPage::showSelected);
    connect(results_, &ResultsPanel::runChosen, this, &ExperimentsPage::selectRun);
    connect(results_, &ResultsPanel::saved, this,
            [this](const QString& folder) { emit tasks_.done(tr("Saved to %1").arg(folder)); });
    connect(evaluation_, &EvaluationView::picked, this, [this](const Picks& picks) {
        std::vector<Key> keys;
        std::ranges::transform(runList_->selectedRows(), std::back_inserter(keys),
                               [this](int row) { return runs_[row].key; });
        emit picked(picks, keys);
    });
    connect(&background_, &Background::told, note, &QLabel::setText);
    connect(runList_->model(), &QAbstractItemModel::modelReset, note,
            [note, text = note->text()] { note->setText(text); });
    connect(&open, &OpenProject::reset, this, &ExperimentsPage::reload);
}

QWidget* ExperimentsPage::buildSettings() {
    auto* files = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [this, action] { attempt(this, action); });
        files->addWidget(button);
    };
    addButton(tr("Open…"), [this] {
        chooseFiles(this, tr("Open an experiment"), tr("Experiments (*.json)"), QFileDialog::ExistingFile,
                    [this](const QStringList& chosen) { form_->setGrid(Grid::read(toPath(chosen.first()))); });
    });
    addButton(tr("Save…"), [this] {
        chooseNewFile(this, tr("Save the experiment"), besideProject(open_.project().file(), "-experiment.json"),
                      [text = form_->grid().toJson()](const QString& file) {
                          checkOutputFile(toPath(file));
                          replaceFile(toPath(file), [&](std::ostream& out) { out << text; });
                      });
    });
    addButton(tr("The paper's"), [this] { form_->setGrid(Grid::parse(paperGridText(), open_.project().file())); });

    auto* scroll = new QScrollArea;
    scroll->setWidget(form_);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(headingLabel(tr("Experiment")));
    layout->addLayout(files);
    layout->addWidget(scroll, 1);
    layout->addWidget(run_);
    return column;
}

void ExperimentsPage::askAndRun() {
    const Grid grid = form_->grid();
    QStringList missing;
    for (const std::string& model : grid.models.empty() ? std::vector<std::string>(1) : grid.models) {
        if (const ModelRequest request = modelFor(open_.project(), {model});
            !isOnDisk(request) && !std::filesystem::is_directory(request.name)) {
            const KnownModel* known = findKnownModel(request.name);
            missing << toQString(request.name + (known != nullptr ? ", " + formatBytes(known->downloadBytes()) : ""));
        }
    }
    if (std::ranges::count(grid.features, combinedFeatureSet) > 0 && !isOnDisk({encoderModel, encoderRevision})) {
        missing << encoderModel;
    }
    const auto start = [this, grid] { tasks_.withClassifiers(grid.classifiers, [this, grid] { run(grid); }); };
    missing.isEmpty() ? start()
                      : confirm(this, tr("Download these models?"),
                                missing.join('\n') + "\n\n" +
                                    tr("One that cannot run here is not downloaded. None of your text is sent."),
                                tr("Download"), start);
}

void ExperimentsPage::run(const Grid& grid) {
    justRun_.reset();
    const auto experiment = std::make_shared<Experiment>();
    tasks_.change(
        tr("Starting the experiment"),
        [grid, experiment](Engine& engine, const Project& project, const Job& job) {
            *experiment = runExperiment(engine, project, grid, {}, job);
            return tr("Runs: %1, of which the project had %2.")
                .arg(experiment->runs.size())
                .arg(experiment->alreadyRun);
        },
        [this, experiment] {
            justRun_ = experiment;
            justRunIn_ = open_.project().file();
            tabs_->setCurrentWidget(results_);
        });
}

void ExperimentsPage::reload() {
    stale_ = !isVisible();
    justRun_ = open_.isOpen() ? justRun_ : nullptr;
    background_.drop();
    runs_.clear();
    runList_->present({});
    results_->present(nullptr);
    showSelected();
    if (stale_ || !open_.isOpen()) {
        return;
    }
    background_.run([this, file = open_.project().file()](const Job& job) {
        const auto runs = std::make_shared<std::vector<ExperimentRun>>(loadRuns(Project::open(file), job));
        return [this, file, runs, latest = std::make_shared<const Experiment>(latestExperiment(*runs))] {
            runs_ = std::move(*runs);
            runList_->present(runsTable(runs_, phrasing()));
            results_->present(justRun_ && justRunIn_ == file ? justRun_ : latest);
        };
    });
}

void ExperimentsPage::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    if (stale_) {
        reload();
    }
}

void ExperimentsPage::showSelected() {
    const std::vector<int> rows = runs_.empty() ? std::vector<int>() : runList_->selectedRows();
    if (rows.empty() || rows.size() > 2) {
        evaluation_->present({}, tr("Select one run below, or two with Ctrl to compare them."));
        return;
    }
    QList<Evaluated> chosen;
    for (const int row : rows) {
        const auto& [key, settings, result, tokens, stale] = runs_[row];
        chosen << Evaluated{QString("%1: %2").arg(key).arg(translated(settings.titleBeside(
                                runs_[row == rows.front() ? rows.back() : rows.front()].settings))),
                            std::make_shared<ScoredPairs>(result.pairs), !settings.isBaseline(), settings.seed};
    }
    evaluation_->present([chosen](const Job&) { return chosen; }, tr("This run tested no pair."));
    tabs_->setCurrentWidget(evaluation_);
}

void ExperimentsPage::selectRun(Key run) {
    for (int row = 0; row < runList_->model()->rowCount(); ++row) {
        if (runList_->model()->index(row, 0).data().toLongLong() == run) {
            runList_->selectRow(row);
        }
    }
}

} // namespace revprobe::ui
