#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace revprobe::ui {

/// A headline figure, with what it rests on.
class FigureCard : public QFrame {
public:
    FigureCard(const char* name, const QString& title);

    /// An empty figure takes no room.
    void present(const QString& figure, const QString& basis);
    QPushButton* addButton(const char* name, const QString& text);

private:
    QLabel* figure_;
    QLabel* basis_;
    QBoxLayout* buttons_;
};

} // namespace revprobe::ui
