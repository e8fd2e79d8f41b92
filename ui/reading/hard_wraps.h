#pragma once

#include <QString>

namespace revprobe::ui {

/// Notes are often wrapped at some 70 columns, which reads badly at any other width. This turns into spaces the line
/// breaks that only such wrapping explains. The length, and so every offset, stays the same.
QString joinHardWraps(QString text);

} // namespace revprobe::ui
