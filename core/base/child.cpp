#include "core/base/child.h"

#include "core/base/message.h"

#include <reproc++/reproc.hpp>

#include <array>
#include <csignal>

namespace revprobe {

using namespace std::chrono_literals;

namespace {

void start(reproc::process& process, const std::vector<std::string>& command, reproc::options options) {
    options.stop = {{reproc::stop::kill, 5s}};
    if (const std::error_code error = process.start(command, options)) {
        throw Error("Cannot run %1: %2.", command.front(), error.message());
    }
}

/// Gives what is still to be written; nothing once the program has ended.
std::span<const std::byte> writeSome(reproc::process& process, std::span<const std::byte> rest) {
#ifdef SIGPIPE
    const auto handler = std::signal(SIGPIPE, SIG_IGN);
#endif
    const auto [size, error] = process.write(reinterpret_cast<const std::uint8_t*>(rest.data()), rest.size());
#ifdef SIGPIPE
    std::signal(SIGPIPE, handler);
#endif
    if (error) {
        return error == std::errc::interrupted || error == std::errc::operation_would_block ? rest : rest.first(0);
    }
    return rest.subspan(size);
}

/// False once the program has closed its output.
bool readSome(reproc::process& process, std::string& output) {
    std::array<std::uint8_t, 65536> bytes{};
    const auto [size, error] = process.read(reproc::stream::out, bytes.data(), bytes.size());
    output.append(bytes.begin(), bytes.begin() + (error ? 0 : size));
    return !error || error == std::errc::interrupted;
}

} // namespace

Child::Child(const std::vector<std::string>& command)
    : program_(command.front()), process_(std::make_shared<reproc::process>()) {
    reproc::options options;
    options.redirect.err.type = reproc::redirect::stdout_;
    start(*process_, command, std::move(options));
}

void Child::writeBytes(std::span<const std::byte> rest) {
    while (!rest.empty()) {
        rest = writeSome(*process_, rest);
    }
}

std::optional<std::string> Child::readLine(const std::function<void()>& meanwhile) {
    while (unread_.find('\n') == std::string::npos) {
        if (meanwhile && process_->poll(reproc::event::out, 200ms).first == 0) {
            meanwhile();
            continue;
        }
        if (!readSome(*process_, unread_)) {
            return std::nullopt;
        }
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

bool Child::succeeded() {
    return process_->wait(5s).first == 0;
}

std::optional<std::string> filterThrough(const std::vector<std::string>& command, std::string_view input,
                                         const std::function<void(std::size_t)>& meanwhile) {
    reproc::process process;
    reproc::options options;
    options.redirect.err.type = reproc::redirect::discard;
    options.nonblocking = true;
    start(process, command, std::move(options));
    std::span rest = std::as_bytes(std::span(input));
    std::string output;
    for (bool open = true; open; meanwhile(output.size())) {
        if (rest.empty() && process.close(reproc::stream::in)) {
            return std::nullopt;
        }
        const int ready = process.poll(reproc::event::out | (rest.empty() ? 0 : reproc::event::in), 200ms).first;
        if ((ready & reproc::event::in) != 0) {
            rest = writeSome(process, rest);
        }
        open = (ready & reproc::event::out) == 0 || readSome(process, output);
    }
    return process.wait(5s).first == 0 ? std::optional(output) : std::nullopt;
}

} // namespace revprobe
