#pragma once

#include "ui/jobs/worker.h"

namespace revprobe::ui {

/// Work that only reads, for one view. A newer task stops the running one, whose result is dropped.
class Background : public QObject {
    Q_OBJECT

public:
    Background();

    void run(Worker::Task task);
    void drop() { run({}); }

signals:
    /// Its progress, or why it failed.
    void told(const QString& text);
    void failed();

private:
    void startWaiting();

    Worker::Task waiting_;
    int number_ = 0; ///< Of the newest task.
    int running_ = 0;
    Worker worker_;
};

} // namespace revprobe::ui
