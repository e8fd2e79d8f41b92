#pragma once

#include "ui/window/main_window.h"

namespace revprobe::ui {

/// Shows the window as the user's settings have it, and makes it anew, at the same place, when they change.
class Desktop : public QObject {
public:
    Desktop();

    MainWindow& window() const { return *window_; }

private:
    void open();
    void restyle();

    std::unique_ptr<MainWindow> window_;
};

} // namespace revprobe::ui
