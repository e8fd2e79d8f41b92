#pragma once

#include "core/engine/engine.h"

#include <QScopeGuard>
#include <QTimer>
#include <mutex>

namespace revprobe::ui {

/// The window's engine. Its tasks take turns with it, and its model is freed after some idle minutes.
class SharedEngine : public QObject {
    Q_OBJECT

public:
    explicit SharedEngine(std::chrono::milliseconds patience = std::chrono::minutes(10));

    /// For a task's thread. Waits, until the job is stopped, while another task has the engine.
    template <typename Work>
    auto use(const Job& job, const Work& work) {
        const std::unique_lock turn = waitForTurn(job);
        const auto restart = qScopeGuard([this] { emit used(); });
        return work(engine_);
    }

    /// False only while no task has the engine, and it holds no model.
    bool holdsModel();

signals:
    void used();

private:
    std::unique_lock<std::timed_mutex> waitForTurn(const Job& job);
    void freeIfIdle();

    Engine engine_;
    std::timed_mutex mutex_;
    QTimer idle_;
};

} // namespace revprobe::ui
