#pragma once

#include "ui/review/review_session.h"

#include <QFrame>

class QStackedLayout;
class QTextEdit;

namespace revprobe::ui {

class FindingCard;
class ReviewText;

/// The summary with its findings beside it, and in their place the same text to type in.
class LetterPane : public QFrame {
    Q_OBJECT

public:
    /// Words can be copied from `note` without ending the editing.
    LetterPane(ReviewSession& session, QWidget* note);

    ReviewText& text() const { return *text_; }
    FindingCard& card() const { return *card_; }

    bool editing() const { return draft_.has_value(); }
    /// With the cursor at what is selected.
    void edit();
    /// Saves a changed text as a new version. If that fails, it says why, and the editing goes on.
    void finishEditing();

signals:
    void editingChanged();
    /// The version that it made needs checking.
    void rewritten();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ReviewSession& session_;
    ReviewText* text_;
    FindingCard* card_;
    QTextEdit* field_;
    QStackedLayout* views_;
    std::optional<std::string> draft_; ///< What the editing began from.
};

} // namespace revprobe::ui
