#pragma once

#include "core/research/grid.h"

#include <QPushButton>

namespace revprobe::ui {

/// Chooses a researcher's own files for a grid, and the groups of features that it is limited to.
class OwnInputsBox : public QWidget {
    Q_OBJECT

public:
    /// It changes the grid, which must outlive it.
    explicit OwnInputsBox(Grid& grid);

    /// Shows the grid as it is now.
    void present();

private:
    void addFileChoice(const QString& title, const std::function<void(const std::filesystem::path&)>& take);

    Grid& grid_;
    QPushButton *files_, *groups_;
};

} // namespace revprobe::ui
