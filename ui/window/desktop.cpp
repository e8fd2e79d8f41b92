#include "ui/window/desktop.h"

#include "ui/settings/appearance.h"
#include "ui/start/places.h"

#include <QApplication>

namespace revprobe::ui {

Desktop::Desktop() {
    open();
    window_->showWorkspace(lastWorkspaceWasResearch() ? Workspace::Research : Workspace::Review);
    window_->show();
}

void Desktop::open() {
    Appearance::load().apply();
    window_ = std::make_unique<MainWindow>();
    window_->allowProbingOnImport();
    connect(window_.get(), &MainWindow::appearanceChanged, this, &Desktop::restyle, Qt::QueuedConnection);
}

void Desktop::restyle() {
    const MainWindow::Place place = window_->place();
    QApplication::setQuitOnLastWindowClosed(false);
    window_->close();
    window_.reset();
    open();
    window_->goTo(place);
    window_->show();
    QApplication::setQuitOnLastWindowClosed(true);
}

} // namespace revprobe::ui
