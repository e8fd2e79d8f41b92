#pragma once

class QUrl;
class QWidget;

namespace revprobe::ui {

/// Opens a window beside the parent's, or raises the one that is open. `place` is as for ManualView.
void showManual(QWidget* parent, const QUrl& place);
void showAbout(QWidget* parent);

} // namespace revprobe::ui
