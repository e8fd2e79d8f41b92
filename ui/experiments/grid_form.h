#pragma once

#include "core/research/grid.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;
class QSpinBox;

namespace revprobe::ui {

class OwnInputsBox;

/// An experiment's settings. Those that it has no control for stay as the last grid had them.
class GridForm : public QWidget {
    Q_OBJECT

public:
    GridForm();

    void setGrid(const Grid& grid);
    /// Throws an Error if something that is needed is not chosen.
    Grid grid() const;

private:
    QWidget* buildData();
    QWidget* buildModels();
    void showData();
    void addModel(const std::string& name);

    Grid grid_;
    QListWidget *data_, *models_;
    std::map<std::string, QCheckBox*> boxes_; ///< By feature set or classifier.
    QComboBox *baselines_, *split_;
    QSpinBox *samplingPairs_, *folds_, *seed_, *seeds_;
    QCheckBox *tune_, *ablations_, *learning_, *transfer_, *controls_;
    OwnInputsBox* own_;
};

} // namespace revprobe::ui
