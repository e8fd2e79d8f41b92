#pragma once

#include "core/research/experiment_tables.h"
#include "ui/common/lazy_panel.h"
#include "ui/jobs/background.h"
#include "ui/plots/plot.h"

class QComboBox;

namespace revprobe::ui {

class TableView;

/// An experiment's tables and figures, one at a time.
class ResultsPanel : public LazyPanel {
    Q_OBJECT

public:
    ResultsPanel();

    void present(std::shared_ptr<const Experiment> experiment);

signals:
    void runChosen(Key run);
    void saved(const QString& folder);

protected:
    QString fill() override;

private:
    void askAndSave();
    void save(const std::shared_ptr<const Experiment>& experiment, const QString& folder);

    std::shared_ptr<const Experiment> experiment_;
    std::vector<Table> tables_;
    QList<Chart> figures_;
    QString status_;
    QComboBox* page_;
    QLabel* caption_;
    Plot* plot_;
    TableView* table_;
    Background background_, saving_;
};

} // namespace revprobe::ui
