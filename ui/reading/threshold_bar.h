#pragma once

#include "ui/project/open_project.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace revprobe::ui {

/// The threshold, by name or by hand, and what it gives: over the project's labels, or else in the detector's tests.
class ThresholdBar : public QWidget {
    Q_OBJECT

public:
    /// Review shows no figures of tokens.
    enum class Use { Research, Review };

    explicit ThresholdBar(OpenProject& open, Use use = Use::Research);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    OpenProject& open_;
    Use use_;
    QComboBox* named_;
    QSlider* slider_;
    QLabel* value_;
    QLabel* metrics_;
};

} // namespace revprobe::ui
