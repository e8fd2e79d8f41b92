#pragma once

#include "core/workflow/training/train.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace revprobe::ui {

class TrainDialog : public QDialog {
    Q_OBJECT

public:
    TrainDialog(const MeasurementSet& measurementSet, QWidget* parent);

    TrainOptions options() const;

private:
    QComboBox* features_;
    QComboBox* classifier_;
    QSpinBox* seed_;
    QCheckBox* tune_;
    QCheckBox* corpus_;
};

} // namespace revprobe::ui
