#pragma once

#include "core/base/job.h"

#include <QObject>

#include <thread>

namespace revprobe::ui {

/// Runs one task at a time in a thread of its own. Its signals arrive in the window's thread.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What a task leaves for the window's thread to do. May be empty.
    using Sequel = std::function<void()>;
    using Task = std::function<Sequel(const Job&)>;

    ~Worker() override { abandon(); }

    bool busy() const { return thread_.joinable(); }
    /// Only when not busy. `otherwise` runs in place of the sequel if the task fails or is cancelled.
    void start(const QString& title, Task task, Sequel otherwise = {});
    void cancel();
    /// Stops the task and waits for it. Only for closing down, as its sequel must not run any more.
    void abandon() { thread_ = {}; }

    /// For a task: runs `action` in the window's thread.
    void post(Sequel action);

signals:
    void busyChanged(bool busy);
    /// `permille` is negative while the total is unknown.
    void progressed(const QString& text, int permille);
    void warned(const QString& text);
    void failed(const QString& text);
    void cancelled();

private:
    Job makeJob(const std::stop_token& stop);
    void finish(const Sequel& sequel);

    std::jthread thread_;
};

} // namespace revprobe::ui
