#pragma once

#include "core/base/job.h"
#include "core/formats/limits.h"

#include <chrono>
#include <optional>

namespace revprobe {

/// When the time for reading one document is up.
struct Deadline {
    std::chrono::steady_clock::time_point end =
        std::chrono::steady_clock::now() + std::chrono::seconds(limits::secondsToRead);

    void check() const;
};

/// What pandoc or one of poppler's programs writes for the input; unset if it fails. Text goes through pipes only, and
/// the program's messages are dropped, since they may quote it.
std::optional<std::string> runConverter(std::vector<std::string> command, std::string_view input,
                                        const Deadline& deadline, const Job& job);

} // namespace revprobe
