#pragma once

#include "ui/start/start_page.h"
#include "ui/tasks/next_step.h"

#include <QObject>

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

namespace revprobe::ui {

class DocumentList;
class ProjectTasks;
class SummaryView;

enum class Workspace { Review, Research, Experiments, Audit };

inline bool isClinical(Workspace workspace) {
    return workspace == Workspace::Review || workspace == Workspace::Audit;
}

/// The window's menus and tool bar.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QMainWindow& window, OpenProject& open, ProjectTasks& tasks);

    void addNavigation(DocumentList& documents, SummaryView& summary);
    /// Empty, for ReviewActions to fill.
    QMenu* reviewMenu() const { return review_; }
    QMenu* viewMenu() const { return view_; }
    /// Shown at the end of Review's tool bar.
    void setReviewerAction(QAction* action) { reviewer_ = action; }
    /// Enables what can be done now.
    void update(bool busy, Workspace workspace = Workspace::Research);

    StartPage::Ways forStartPage() const { return {sample_, checkPair_, importFolder_, import_, openProject_}; }
    QAction* actionFor(NextStep::Action step) const;

signals:
    void workspaceChosen(Workspace workspace);
    void pairWanted();
    void reportWanted();
    void deletionWanted();
    void retentionWanted();

private:
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys, const QString& tip,
                 const std::function<void()>& run);
    void addFileMenu();
    void addDetectorMenu();
    void addViewMenu();
    void addHelpMenu();
    void fillToolBar(Workspace workspace);

    QMainWindow& window_;
    OpenProject& open_;
    ProjectTasks& tasks_;
    QAction *openProject_ = nullptr, *import_ = nullptr, *sample_ = nullptr, *close_ = nullptr;
    QAction *probe_ = nullptr, *train_ = nullptr, *score_ = nullptr, *loadDetector_ = nullptr, *saveDetector_ = nullptr;
    QAction *trainOnCorpus_ = nullptr, *vocabularies_ = nullptr, *card_ = nullptr, *earlierDetector_ = nullptr;
    QAction *checkPair_ = nullptr, *report_ = nullptr, *reviewer_ = nullptr, *importFolder_ = nullptr;
    QAction *delete_ = nullptr, *retention_ = nullptr;
    QList<QAction*> workspaces_;
    QMenu *export_ = nullptr, *go_ = nullptr, *review_ = nullptr, *view_ = nullptr;
    QToolBar* toolBar_ = nullptr;
    std::optional<Workspace> toolBarFor_;
};

} // namespace revprobe::ui
