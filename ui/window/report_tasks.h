#pragma once

#include "ui/reports/report.h"
#include "ui/tasks/project_tasks.h"

namespace revprobe::ui {

/// Asks which report is wanted, and writes it in the worker thread.
class ReportTasks : public QObject {
    Q_OBJECT

public:
    ReportTasks(OpenProject& open, ProjectTasks& tasks, QWidget* window);

    void askAndReport(bool research, std::optional<Key> current, const std::vector<Key>& selected);

private:
    void report(const ReportOptions& options, const QString& file);

    OpenProject& open_;
    ProjectTasks& tasks_;
    QWidget* window_;
};

} // namespace revprobe::ui
