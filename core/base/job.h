#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <exception>
#include <functional>
#include <stop_token>

namespace revprobe {

struct Progress {
    /// Steps mean nothing to a user, who sees only their share.
    enum class Unit { Items, Bytes, Steps };

    Message stage;
    std::int64_t done = 0;
    std::int64_t total = 0; ///< 0 when unknown.
    Unit unit = Unit::Items;
};

/// Thrown once a stop was requested. What was committed before stays.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// How long work talks to whoever started it. Every member is optional.
struct Job {
    std::function<void(const Progress&)> onProgress;
    std::function<void(const Message&)> onWarning;
    std::stop_token stop;

    void throwIfStopped() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    /// Also a point at which the work can be cancelled.
    void report(const Progress& progress) const {
        if (onProgress) {
            onProgress(progress);
        }
        throwIfStopped();
    }

    /// For one of `count` equal parts of the work, whose own progress is shown as a share of the whole.
    Job part(const Message& stage, std::int64_t index, std::int64_t count) const {
        Job job = *this;
        job.onProgress = [=, whole = *this](const Progress& progress) {
            const std::int64_t done = progress.total > 0 ? 1000 * progress.done / progress.total : 0;
            whole.report({stage, 1000 * index + done, 1000 * count, Progress::Unit::Steps});
        };
        return job;
    }

    void warn(const Message& message) const {
        if (onWarning) {
            onWarning(message);
        }
    }
};

} // namespace revprobe
