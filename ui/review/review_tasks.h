#pragma once

#include "ui/reports/report.h"
#include "ui/review/review_page.h"
#include "ui/window/project_tasks.h"

namespace revprobe::ui {

/// The use cases of reviewing that need a dialog or the worker thread.
class ReviewTasks : public QObject {
    Q_OBJECT

public:
    ReviewTasks(OpenProject& open, Worker& worker, ProjectTasks& tasks, ReviewPage& page);

    /// Into the open project, unless it is the sample or there is none.
    void askAndCheckPair();
    void checkAgain();
    void saveCorrectedText();
    void showHistory();
    void askAndMerge();
    void showAgreement();
    void learn();
    void askAndReport(bool research, std::optional<Key> current, const std::vector<Key>& selected);

signals:
    void done(const QString& report);
    /// A pasted pair is in the queue.
    void pairAdded();

private:
    void report(const ReportOptions& options, const QString& file);
    /// Runs work that changes nothing on its own connection.
    void read(const QString& title, const std::function<Worker::Sequel(const Project&, const Job&)>& work);

    OpenProject& open_;
    Worker& worker_;
    ProjectTasks& tasks_;
    ReviewPage& page_;
};

} // namespace revprobe::ui
