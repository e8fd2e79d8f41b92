#pragma once

#include "ui/review/review_session.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace revprobe::ui {

/// Which letter is shown and where its review stands, with the buttons that finish it.
class LetterBar : public QWidget {
    Q_OBJECT

public:
    explicit LetterBar(ReviewSession& session);

    /// The first shows only while it is enabled, and the last is the one that leads on.
    void addButtons(const QList<QAction*>& actions);

private:
    void present();
    QString stateText() const;

    ReviewSession& session_;
    QBoxLayout* row_;
    QLabel* name_;
    QLabel* state_;
    QComboBox* version_;
};

} // namespace revprobe::ui
