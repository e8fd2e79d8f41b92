#pragma once

#include "core/workflow/probe.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QTreeWidget;

namespace revprobe::ui {

/// Asks which model to probe with, and says what each would cost on this machine.
class ModelChooser : public QDialog {
    Q_OBJECT

public:
    /// `last` is the project's last run, whose settings are offered first.
    ModelChooser(Hardware hardware, const std::optional<MeasurementSet>& last, QWidget* parent);

    ProbeOptions options() const;

private:
    void listModels();
    void markChosen();

    Hardware hardware_;
    QTreeWidget* models_;
    QLineEdit* model_;
    QComboBox* device_;
    QComboBox* precision_;
    QCheckBox* forResearch_;
};

} // namespace revprobe::ui
