#pragma once

#include <QIcon>

namespace revprobe::ui {

enum class Icon {
    Review,
    Research,
    Experiments,
    Audit,
    Letter,
    Batch,
    Sample,
    Folder,
    Report,
    Person,
    Edit,
    Again,
    Save,
    SignOff,
    Keys
};

/// Line drawings, in the colour of the application's text unless `ink` is valid.
QIcon iconOf(Icon icon, QColor ink = {});

} // namespace revprobe::ui
