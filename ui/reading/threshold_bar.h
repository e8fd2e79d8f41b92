#pragma once

#include "ui/project/open_project.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace revprobe::ui {

/// The threshold, and the precision, recall and F1 that it gives over the project.
class ThresholdBar : public QWidget {
    Q_OBJECT

public:
    explicit ThresholdBar(OpenProject& open);

private:
    void refresh();

    OpenProject& open_;
    QSlider* slider_;
    QLabel* value_;
    QToolButton* reset_;
    QLabel* metrics_;
};

} // namespace revprobe::ui
