#pragma once

#include <QString>

namespace revprobe::ui {

/// As core's, for a note that would read badly at any other width than it was wrapped at.
QString joinHardWraps(const QString& text);

} // namespace revprobe::ui
