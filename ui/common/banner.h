#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace revprobe::ui {

/// A tinted line of text with a button. Hidden while it has no text.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QColor tint);

    void present(const QString& text, const QString& button = {});

signals:
    void clicked();

private:
    QLabel* text_;
    QPushButton* button_;
};

} // namespace revprobe::ui
