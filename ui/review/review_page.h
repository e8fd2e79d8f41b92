#pragma once

#include "ui/review/review_session.h"

#include <QSplitter>

class QAction;
class QComboBox;
class QLabel;

namespace revprobe::ui {

class Banner;
class FindingCard;
class LabelBar;
class NotePane;
class Queue;
class ReviewText;

/// The Review workspace.
class ReviewPage : public QSplitter {
    Q_OBJECT

public:
    explicit ReviewPage(OpenProject& open);

    ReviewSession& session() const { return *session_; }
    Queue& queue() const { return *queue_; }
    FindingCard& card() const { return *card_; }
    NotePane& note() const { return *note_; }

    /// The buttons that stay in view. A null action leaves a gap.
    void setLabelBar(const QList<QAction*>& actions);
    /// Runs a change of the review, after asking for the reviewer's name if there is none. Shows a failure.
    void change(const std::function<void()>& work);
    void askForName(const std::function<void()>& next = {});

private:
    void showHeading();

    ReviewSession* session_;
    Queue* queue_;
    ReviewText* text_;
    FindingCard* card_;
    NotePane* note_;
    QLabel* state_;
    QComboBox* version_;
    LabelBar* labelBar_;
    Banner* alerts_;
    Banner* importNotes_;
};

} // namespace revprobe::ui
