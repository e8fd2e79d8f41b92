#pragma once

#include "core/research/experiment.h"
#include "ui/jobs/background.h"
#include "ui/plots/chart.h"
#include "ui/tasks/project_tasks.h"

#include <QSplitter>

class QPushButton;
class QTabWidget;

namespace revprobe::ui {

class EvaluationView;
class GridForm;
class ResultsPanel;
class TableView;

/// Sets up and runs an experiment, and shows the project's runs.
class ExperimentsPage : public QSplitter {
    Q_OBJECT

public:
    ExperimentsPage(const OpenProject& open, Worker& worker, ProjectTasks& tasks);

signals:
    /// On a curve of these runs.
    void picked(const Picks& picks, const std::vector<Key>& runs);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildSettings();
    void askAndRun();
    void run(const Grid& grid);
    void reload();
    void showSelected();
    void selectRun(Key run);

    const OpenProject& open_;
    ProjectTasks& tasks_;
    GridForm* form_;
    QPushButton* run_;
    TableView* runList_;
    QTabWidget* tabs_;
    ResultsPanel* results_;
    EvaluationView* evaluation_;
    std::vector<ExperimentRun> runs_;
    /// What was run here, and in which project. Otherwise the results are those of the project's latest runs.
    std::shared_ptr<const Experiment> justRun_;
    std::filesystem::path justRunIn_;
    bool stale_ = true;
    Background background_;
};

} // namespace revprobe::ui
