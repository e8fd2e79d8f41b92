#pragma once

#include "ui/review/review_session.h"

#include <QFrame>

class QBoxLayout;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace revprobe::ui {

/// The selected words: why they were flagged, the decisions, and their type, severity, comment and correction.
class FindingCard : public QFrame {
    Q_OBJECT

public:
    explicit FindingCard(ReviewSession& session);

    /// It has a button for each that is enabled.
    void setDecisions(const QList<QAction*>& actions);
    void showDecisions();
    /// Its buttons stand in one column if two have no room.
    void fitInto(int width);

    void chooseType();
    void writeComment();
    void writeCorrection();
    /// Saves what was typed and is not saved yet, and gives the keyboard back.
    void leave();

signals:
    void finished();
    /// It needs another height.
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void finishCorrection();
    void save(QLineEdit* field, ReviewAction action, const std::function<void(Finding&)>& edit);
    void flush();
    void openField(QLineEdit* field);
    /// Hides the fields that are empty and not being typed in.
    void showFields();
    QString selectedWords() const;
    QString explanation() const;
    void showHeading();
    void present();

    ReviewSession& session_;
    QLabel* heading_;
    QLabel* words_;
    QLabel* reason_;
    QComboBox* type_;
    QComboBox* severity_;
    QGridLayout* decisions_;
    QBoxLayout* choices_;
    int room_ = 0;
    QList<QToolButton*> buttons_;
    QLineEdit* comment_;
    QLineEdit* correction_;
    std::pair<Key, Anchor> presented_;
};

} // namespace revprobe::ui
