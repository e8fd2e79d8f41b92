#pragma once

#include "ui/window/next_step.h"

#include <QObject>

class QAction;
class QMainWindow;
class QMenu;

namespace revprobe::ui {

class DocumentList;
class ProjectTasks;
class SummaryView;

/// The window's menus and tool bar.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QMainWindow& window, OpenProject& open, ProjectTasks& tasks);

    void addNavigation(DocumentList& documents, SummaryView& summary);
    /// Enables what can be done now.
    void update(bool busy);

    QList<QAction*> forStartPage() const { return {sample_, import_, openProject_}; }
    QAction* actionFor(NextStep::Action step) const;

private:
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys, const QString& tip,
                 const std::function<void()>& run);
    void addFileMenu();
    void addDetectorMenu();
    void addToolBar();
    QString suggestedFile(const QString& ending) const;

    QMainWindow& window_;
    OpenProject& open_;
    ProjectTasks& tasks_;
    QAction *openProject_ = nullptr, *import_ = nullptr, *sample_ = nullptr, *close_ = nullptr;
    QAction *probe_ = nullptr, *train_ = nullptr, *score_ = nullptr, *loadDetector_ = nullptr, *saveDetector_ = nullptr;
    QAction *trainOnCorpus_ = nullptr, *vocabularies_ = nullptr, *card_ = nullptr;
    QMenu *export_ = nullptr, *go_ = nullptr;
    QWidget* toolBar_ = nullptr;
};

} // namespace revprobe::ui
