#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace reproc {
class process; // NOLINT(readability-identifier-naming): the library's
} // namespace reproc

namespace revprobe {

/// A program that is read line by line, its errors included, and ends with this object.
class Child {
public:
    explicit Child(const std::vector<std::string>& command);

    const std::string& program() const { return program_; }

    /// A program that has ended takes nothing, and its last line says why.
    template <typename Values>
    void write(const Values& values) {
        writeBytes(std::as_bytes(std::span(values)));
    }

    /// Unset once the program has ended. `meanwhile` may throw to stop.
    std::optional<std::string> readLine(const std::function<void()>& meanwhile = {});
    bool succeeded();

private:
    void writeBytes(std::span<const std::byte> rest);

    std::string program_;
    std::shared_ptr<reproc::process> process_;
    std::string unread_;
};

} // namespace revprobe
