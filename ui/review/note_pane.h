#pragma once

#include "ui/review/review_session.h"

#include <QSplitter>

class QLabel;
class QListWidget;

namespace revprobe::ui {

class SourceView;

/// The source note with the passages that bear on the selection, above the checklist of what the summary leaves out.
class NotePane : public QSplitter {
    Q_OBJECT

public:
    /// `change` runs a change of the review once it may be made.
    NotePane(ReviewSession& session, const std::function<void(const std::function<void()>&)>& change);

    void showNextPassage();
    void focusChecklist();

signals:
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showDocument();
    void findPassages();
    void showPassages();
    void showTicks();

    ReviewSession& session_;
    SourceView* source_;
    QLabel* passageNote_;
    QLabel* checklistNote_;
    QListWidget* checklist_;
    std::vector<SourcePassage> passages_;
    std::size_t passage_ = 0;
    std::vector<Omission> omissions_;
};

} // namespace revprobe::ui
