#pragma once

#include "ui/review/review_session.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;

namespace revprobe::ui {

/// The selected span: why it was flagged, and its type, severity, comment and correction.
class FindingCard : public QFrame {
    Q_OBJECT

public:
    /// `change` runs a change of the review once it may be made.
    FindingCard(ReviewSession& session, std::function<void(const std::function<void()>&)> change);

    void chooseType();
    void writeComment();
    void writeCorrection();
    /// Saves what was typed and is not saved yet, and gives the keyboard back.
    void leave();

signals:
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void finishCorrection();
    void save(QLineEdit* field, ReviewAction action, const std::function<void(Finding&)>& edit);
    void flush();
    QString selectedWords() const;
    QString explanation() const;
    void showHeading();
    void present();

    ReviewSession& session_;
    std::function<void(const std::function<void()>&)> change_;
    QLabel* heading_;
    QLabel* reason_;
    QComboBox* type_;
    QComboBox* severity_;
    QLabel* correctionName_ = nullptr;
    QLineEdit* comment_;
    QLineEdit* correction_;
    std::pair<Key, Anchor> presented_;
};

} // namespace revprobe::ui
