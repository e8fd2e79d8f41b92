#pragma once

#include "ui/review/queue_model.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QProgressBar;
class QTreeView;

namespace revprobe::ui {

class SubsetBox;

/// The documents to review, with search, a filter and the progress. The session shows the current one.
class Queue : public QWidget {
    Q_OBJECT

public:
    Queue(const OpenProject& open, ReviewSession& session);

    std::optional<Key> current() const;
    /// In the queue's order.
    std::vector<Key> selected() const;
    /// Drops the search and the filter if they hide it.
    void goTo(Key document);
    void step(int rows);
    /// The next that is not signed off, going round at the end. False if there is none.
    bool goToNextUndone();
    void focusSearch();
    /// In place of the search and the filters.
    void showOnly(const QString& title, std::vector<Key> documents);

signals:
    /// The user has chosen a summary, or is done with the search field.
    void finished();
    void searched(const QString& words);

private:
    /// With `insist`, that one stays listed even if it no longer passes.
    void applyFilter(std::optional<Key> preferred, bool insist = false);
    void showProgress();

    const OpenProject& open_;
    ReviewSession& session_;
    QueueModel* model_;
    QLineEdit* search_;
    QComboBox* show_;
    SubsetBox* subset_;
    QTreeView* view_;
    QProgressBar* progress_;
    std::filesystem::path file_;
    std::optional<Key> shown_;
};

} // namespace revprobe::ui
