#pragma once

#include "app/cli/printable.h"
#include "core/base/progress_text.h"

#include <nlohmann/json_fwd.hpp>

#include <ostream>

namespace revprobe::cli {

using Json = nlohmann::ordered_json;

/// Results go to standard output; progress and warnings to standard error.
class Console {
public:
    Console();

    Job job();

    /// Each of these first removes the progress line.
    std::ostream& out();
    /// Standard output for an export, whose bytes stay as they are unless they go to a terminal.
    std::ostream& data();
    void print(const Json& value);
    void printRow(std::string_view label, std::string_view value);
    void printError(std::string_view text);
    /// False unless somebody is at a terminal, and says yes.
    bool ask(const Message& question);
    /// False if anything could not be written.
    bool flush();

private:
    void show(const Progress& progress);
    void clearProgress();

    PrintableBuffer outBuffer_, errorBuffer_;
    std::ostream out_{&outBuffer_}, error_{&errorBuffer_};
    bool terminal_;
    bool progressShown_ = false;
    ProgressText text_;
    ProgressText::Clock::time_point nextProgress_;
};

std::string decimal(double value, int places = 3);

} // namespace revprobe::cli
