#pragma once

#include "ui/review/review_tasks.h"

class QAction;
class QMenu;

namespace revprobe::ui {

/// The Review menu, whose keys work while that workspace is shown.
class ReviewActions : public QObject {
    Q_OBJECT

public:
    ReviewActions(QMenu* menu, ReviewPage& page, ReviewTasks& tasks);

    void update(bool active, bool busy);
    QAction* reviewer() const { return reviewer_; }

private:
    using Condition = std::function<bool()>;

    QAction* add(const char* name, const QString& text, const QList<QKeySequence>& keys, const Condition& enabled,
                 const std::function<void()>& run);
    /// For what writes to the review.
    QAction* addChange(const char* name, const QString& text, const QList<QKeySequence>& keys, const Condition& enabled,
                       const std::function<void()>& run);
    void addDecisions();
    void addSpanEdits();
    void addMovement();
    void addDocumentActions();
    void addTeamActions();
    void addButtons();
    void showKeys() const;
    void refresh();

    QMenu* menu_;
    QMenu* section_; ///< Where `add` puts an action.
    ReviewPage& page_;
    ReviewSession& session_;
    ReviewTasks& tasks_;
    std::vector<std::pair<QAction*, Condition>> actions_;
    QAction* reviewer_ = nullptr;
    bool active_ = false;
    bool busy_ = false;
};

} // namespace revprobe::ui
