#pragma once

#include "ui/review/review_session.h"
#include "ui/tasks/project_tasks.h"
#include "ui/window/actions.h"

#include <QMainWindow>
#include <QTimer>

class QLabel;
class QStackedWidget;

namespace revprobe::ui {

class AppearanceMenu;
class AuditPage;
class Banner;
class DocumentList;
class DocumentPane;
class ReviewActions;
class ReviewPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// A project, or files of pairs.
    void openFiles(const QStringList& files) { tasks_.openFiles(files); }

    /// From now on an import goes on to probe the pairs, unless the user has turned that off.
    void allowProbingOnImport() { tasks_.allowProbingOnImport(); }

    /// It starts with Research.
    void showWorkspace(Workspace workspace);

    /// What the user is looking at.
    struct Place {
        std::filesystem::path project; ///< Empty on the start page.
        Workspace workspace;
        std::optional<Key> document;
        ReviewSession::Steps steps;
        std::shared_ptr<Project> unsaved; ///< Held, since it lasts only while it is open.
    };

    Place place() const;
    void goTo(const Place& place);

    const OpenProject& openProject() const { return open_; }
    bool busy() const { return worker_.busy(); }

signals:
    /// The settings have changed, and the window must be made anew to show that.
    void appearanceChanged();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* buildReviewPage();
    QWidget* buildResearchPage();
    QWidget* buildExperimentsPage();
    QWidget* buildAuditPage();
    std::optional<Key> currentDocument() const;
    void askForRetention();
    void connectWorker();
    void rememberSplitters();
    void refresh();
    void saveThreshold();
    void warn(const QString& warning);

    OpenProject open_;
    Worker worker_;
    ProjectTasks tasks_{open_, worker_, this};
    Actions actions_{*this, open_, tasks_};
    QStackedWidget* pages_;
    Banner* nextStep_;
    Banner* warningBanner_;
    QLabel* runLabel_;
    AppearanceMenu* appearance_;
    ReviewPage* review_ = nullptr;
    ReviewActions* reviewActions_ = nullptr;
    AuditPage* audit_ = nullptr;
    DocumentList* documents_ = nullptr;
    DocumentPane* pane_ = nullptr;
    Workspace workspace_ = Workspace::Research;
    QStringList warnings_;
    QTimer thresholdPause_;
};

} // namespace revprobe::ui
