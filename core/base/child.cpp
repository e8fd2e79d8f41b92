#include "core/base/child.h"

#include "core/base/message.h"

#include <reproc++/reproc.hpp>

#include <array>
#include <csignal>

namespace revprobe {

using namespace std::chrono_literals;

Child::Child(const std::vector<std::string>& command)
    : program_(command.front()), process_(std::make_shared<reproc::process>()) {
    reproc::options options;
    options.redirect.err.type = reproc::redirect::stdout_;
    options.stop = {{reproc::stop::kill, 5s}};
    if (const std::error_code error = process_->start(command, options)) {
        throw Error("Cannot run %1: %2.", program_, error.message());
    }
}

void Child::writeBytes(std::span<const std::byte> rest) {
#ifdef SIGPIPE
    const auto handler = std::signal(SIGPIPE, SIG_IGN);
#endif
    while (!rest.empty()) {
        const auto [size, error] = process_->write(reinterpret_cast<const std::uint8_t*>(rest.data()), rest.size());
        rest = error && error != std::errc::interrupted ? rest.first(0) : rest.subspan(error ? 0 : size);
    }
#ifdef SIGPIPE
    std::signal(SIGPIPE, handler);
#endif
}

std::optional<std::string> Child::readLine(const std::function<void()>& meanwhile) {
    while (unread_.find('\n') == std::string::npos) {
        if (meanwhile && process_->poll(reproc::event::out, 200ms).first == 0) {
            meanwhile();
            continue;
        }
        std::array<std::uint8_t, 65536> bytes{};
        const auto [size, error] = process_->read(reproc::stream::out, bytes.data(), bytes.size());
        if (error && error != std::errc::interrupted) {
            return std::nullopt;
        }
        unread_.append(bytes.begin(), bytes.begin() + (error ? 0 : size));
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

bool Child::succeeded() {
    return process_->wait(5s).first == 0;
}

} // namespace revprobe
