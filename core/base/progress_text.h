#pragma once

#include "core/base/job.h"

#include <chrono>

namespace revprobe {

/// Rounded as a guess should be: "40 s", "12 min", "3 h".
Message durationOf(double seconds);

/// Words for a job's progress, with the time left judged from the current stage's pace so far.
class ProgressText {
public:
    using Clock = std::chrono::steady_clock;

    Message describe(const Progress& progress, Clock::time_point now = Clock::now());

private:
    std::string stage_;
    Clock::time_point started_;
    std::int64_t doneAtStart_ = 0;
};

} // namespace revprobe
