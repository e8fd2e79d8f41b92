#pragma once

#include <QWidget>

class QListWidget;

namespace revprobe::ui {

class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a button, described by its status tip.
    explicit StartPage(const QList<QAction*>& actions);

signals:
    void projectChosen(const QString& file);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildRecent();
    void listRecent();

    QWidget* recentSection_ = nullptr;
    QListWidget* recent_ = nullptr;
};

} // namespace revprobe::ui
