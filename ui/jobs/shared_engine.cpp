#include "ui/jobs/shared_engine.h"

namespace revprobe::ui {

SharedEngine::SharedEngine(std::chrono::milliseconds patience) {
    idle_.setSingleShot(true);
    idle_.setInterval(patience);
    connect(this, &SharedEngine::used, &idle_, qOverload<>(&QTimer::start));
    connect(&idle_, &QTimer::timeout, this, &SharedEngine::freeIfIdle);
}

std::unique_lock<std::timed_mutex> SharedEngine::waitForTurn(const Job& job) {
    std::unique_lock turn(mutex_, std::defer_lock);
    while (!turn.try_lock_for(std::chrono::milliseconds(100))) {
        job.report({Message("Waiting for the model")});
    }
    return turn;
}

bool SharedEngine::holdsModel() {
    const std::unique_lock turn(mutex_, std::try_to_lock);
    return !turn || engine_.isLoaded();
}

void SharedEngine::freeIfIdle() {
    // A task that has it now restarts the timer when it ends.
    if (const std::unique_lock turn(mutex_, std::try_to_lock); turn) {
        engine_.unload();
    }
}

} // namespace revprobe::ui
