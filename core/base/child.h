#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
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

/// What a program writes for an input; unset if it fails. Its errors are dropped. `meanwhile` is told how much has
/// come, and may throw to stop the program.
std::optional<std::string> filterThrough(const std::vector<std::string>& command, std::string_view input,
                                         const std::function<void(std::size_t)>& meanwhile);

} // namespace revprobe
