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
    QApplication::setQuitOnLastWindowClosed(false);
    // First, since closing saves what is being typed.
    window_->close();
    const MainWindow::Place place = window_->place();
    window_.reset();
    open();
    window_->goTo(place);
    window_->show();
    QApplication::setQuitOnLastWindowClosed(true);
}

} // namespace revprobe::ui
