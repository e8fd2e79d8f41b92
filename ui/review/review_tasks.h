#pragma once

#include "ui/review/review_page.h"
#include "ui/tasks/project_tasks.h"

namespace revprobe::ui {

/// The use cases of reviewing that need a dialog or the worker thread.
class ReviewTasks : public QObject {
    Q_OBJECT

public:
    ReviewTasks(OpenProject& open, ProjectTasks& tasks, ReviewPage& page);

    /// Into the open project, unless it is the sample or there is none.
    void askAndCheckPair();
    void askForName();
    void askForKeys();
    void checkAgain();
    void askAndSignOff();
    void copyCorrectedText();
    void saveCorrectedText();
    void savePageForAuthor();
    void showHistory();
    void askAndMerge();
    void showAgreement();
    void learn();

signals:
    void done(const QString& report);
    /// A pasted pair is in the queue.
    void pairAdded();

private:
    /// At once, or when the task at hand has ended.
    void checkShownLetter();
    QString inProjectsFolder(const QString& name) const;
    /// Asks first if it is not fit to send.
    void withOutgoingText(const QString& action, const std::function<void(const ApprovedText&)>& use);

    OpenProject& open_;
    ProjectTasks& tasks_;
    ReviewPage& page_;
};

} // namespace revprobe::ui
