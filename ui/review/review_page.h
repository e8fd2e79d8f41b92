#pragma once

#include "ui/review/review_session.h"

#include <QSplitter>

namespace revprobe::ui {

class Banner;
class LetterBar;
class LetterPane;
class NotePane;
class Queue;

/// The Review workspace.
class ReviewPage : public QSplitter {
    Q_OBJECT

public:
    explicit ReviewPage(OpenProject& open);

    ReviewSession& session() const { return *session_; }
    Queue& queue() const { return *queue_; }
    LetterBar& bar() const { return *bar_; }
    LetterPane& letter() const { return *letter_; }
    NotePane& note() const { return *note_; }

private:
    void showNotices();

    ReviewSession* session_;
    Queue* queue_;
    LetterBar* bar_;
    NotePane* note_;
    LetterPane* letter_;
    Banner* alerts_;
    Banner* importNotes_;
};

} // namespace revprobe::ui
