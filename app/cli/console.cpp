#include "app/cli/console.h"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <iomanip>
#include <iostream>
#include <sstream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace revprobe::cli {

using namespace std::chrono_literals;

Console::Console()
    : outBuffer_(*std::cout.rdbuf()), errorBuffer_(*std::cerr.rdbuf()), terminal_(isatty(fileno(stderr)) != 0),
      nextProgress_(ProgressText::Clock::now() + 1s) {}

Job Console::job() {
    return {[this](const Progress& progress) { show(progress); },
            [this](const Message& warning) {
                clearProgress();
                error_ << "Warning: " << warning.text() << '\n';
            }};
}

void Console::show(const Progress& progress) {
    const auto now = ProgressText::Clock::now();
    const Message text = text_.describe(progress, now);
    if (now < nextProgress_) {
        return;
    }
    nextProgress_ = now + (terminal_ ? 200ms : 10'000ms);
    clearProgress();
    error_ << text.text() << (terminal_ ? "" : "\n") << std::flush;
    progressShown_ = terminal_;
}

void Console::clearProgress() {
    if (progressShown_) {
        std::cerr << "\r\033[K" << std::flush;
        progressShown_ = false;
    }
}

std::ostream& Console::out() {
    clearProgress();
    return out_;
}

std::ostream& Console::data() {
    clearProgress();
    return isatty(fileno(stdout)) != 0 ? out_ : std::cout;
}

bool Console::ask(const Message& question) {
    if (!terminal_ || isatty(fileno(stdin)) == 0) {
        return false;
    }
    clearProgress();
    error_ << question.text() << " [y/N] " << std::flush;
    std::string answer;
    std::getline(std::cin, answer);
    return answer.starts_with('y') || answer.starts_with('Y');
}

bool Console::flush() {
    return out_.flush() && std::cout.flush();
}

void Console::print(const Json& value) {
    out() << value.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

void Console::printRow(std::string_view label, std::string_view value) {
    out() << std::left << std::setw(15) << label << ' ' << value << '\n';
}

void Console::printError(std::string_view text) {
    clearProgress();
    error_ << "revprobe-cli: " << text << '\n';
}

std::string decimal(double value, int places) {
    return formatDecimal(value, places);
}

} // namespace revprobe::cli
