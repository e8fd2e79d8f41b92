#include "core/base/progress_text.h"

#include <cmath>

namespace revprobe {
namespace {

Message amountOf(const Progress& progress) {
    switch (progress.unit) {
    case Progress::Unit::Bytes:
        return Message("%1: %2 of %3", progress.stage, formatBytes(progress.done), formatBytes(progress.total));
    case Progress::Unit::Items:
        return Message("%1: %2 of %3", progress.stage, progress.done, progress.total);
    case Progress::Unit::Steps:
        break;
    }
    return Message("%1: %2%", progress.stage, 100 * progress.done / progress.total);
}

} // namespace

Message durationOf(double seconds) {
    if (seconds < 90) {
        return Message("%1 s", 5 * std::lround(std::ceil(seconds / 5)));
    }
    return seconds < 90 * 60 ? Message("%1 min", std::lround(seconds / 60))
                             : Message("%1 h", std::lround(seconds / 3600));
}

Message ProgressText::describe(const Progress& progress, Clock::time_point now) {
    if (std::string stage = progress.stage.text(); stage != stage_ || progress.done < doneAtStart_) {
        stage_ = std::move(stage);
        started_ = now;
        doneAtStart_ = progress.done;
    }
    if (progress.total <= 0) {
        return progress.stage;
    }
    const double elapsed = std::chrono::duration<double>(now - started_).count();
    if (elapsed < 1 || progress.done == doneAtStart_ || progress.done >= progress.total) {
        return amountOf(progress);
    }
    const double pace = static_cast<double>(progress.done - doneAtStart_) / elapsed;
    return Message("%1, about %2 left", amountOf(progress),
                   durationOf(static_cast<double>(progress.total - progress.done) / pace));
}

} // namespace revprobe
