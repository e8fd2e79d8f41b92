#pragma once

#include <QDialog>

class QVBoxLayout;

namespace revprobe::ui {

/// A page of HTML, or other content, above a row of buttons. It deletes itself when it closes.
class PageDialog : public QDialog {
    Q_OBJECT

public:
    PageDialog(QWidget* parent, const QString& title);

    void addPage(const QString& html);
    /// Opens it, at a size in characters. Without an `action` it only closes.
    QPushButton* present(QSize size, const QString& leave, const QString& action = {},
                         const std::function<void()>& run = {});

    QVBoxLayout* body;
};

void showPage(QWidget* parent, const QString& title, const QString& html);

} // namespace revprobe::ui
