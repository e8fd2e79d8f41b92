#pragma once

#include "ui/project/open_project.h"

#include <QStackedWidget>

class QLabel;

namespace revprobe::ui {

class BarPlot;

/// What the active detector relies on overall, by feature and by group.
class ImportancePanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ImportancePanel(const OpenProject& open);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    const OpenProject& open_;
    QLabel* heading_;
    BarPlot* byFeature_;
    BarPlot* byGroup_;
};

} // namespace revprobe::ui
