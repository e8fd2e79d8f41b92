#pragma once

#include <QWidget>

class QListWidget;

namespace revprobe::ui {

class StartPage : public QWidget {
    Q_OBJECT

public:
    struct Ways {
        QAction *sample, *oneLetter, *folder, *file, *project;
    };

    explicit StartPage(const Ways& ways);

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
