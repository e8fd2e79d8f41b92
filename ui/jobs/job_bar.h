#pragma once

#include <QWidget>

namespace revprobe::ui {

class Worker;

/// Progress, time left and Cancel. Visible while the worker is busy.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(Worker& worker);
};

} // namespace revprobe::ui
