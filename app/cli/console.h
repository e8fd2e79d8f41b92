#pragma once

#include "core/base/progress_text.h"

#include <nlohmann/json_fwd.hpp>

#include <iosfwd>

namespace revprobe::cli {

using Json = nlohmann::ordered_json;

/// Results go to standard output; progress and warnings to standard error.
class Console {
public:
    Console();

    Job job();

    /// Each of these first removes the progress line.
    std::ostream& out();
    void print(const Json& value);
    void printRow(std::string_view label, std::string_view value);
    void printError(std::string_view text);

private:
    void show(const Progress& progress);
    void clearProgress();

    bool terminal_;
    bool progressShown_ = false;
    ProgressText text_;
    ProgressText::Clock::time_point nextProgress_;
};

std::string decimal(double value, int places = 3);

} // namespace revprobe::cli
