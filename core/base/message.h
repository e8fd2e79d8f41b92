#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace revprobe {

/// Marks a pattern that is not written straight into a Message or an Error, so that translations/update finds it.
constexpr const char* translatable(const char* pattern) {
    return pattern;
}

/// A fixed English template with %1 to %9, and its arguments, kept apart so that it can be translated.
/// Messages reach terminals and logs: an argument is never patient text.
class Message {
public:
    using Translator = std::function<std::string(const char* pattern)>;

    Message() = default;

    /// `pattern` is a string literal. An argument is text, a path, an integer or another message.
    template <typename... Arguments>
    explicit Message(const char* pattern, const Arguments&... arguments)
        : pattern_(pattern), arguments_{argument(arguments)...} {}

    std::string text(const Translator& translate = {}) const;
    bool empty() const { return pattern_ == nullptr && verbatim_.empty(); }

private:
    static Message verbatim(std::string_view text);

    template <typename T>
    static Message argument(const T& value) {
        if constexpr (std::same_as<T, Message>) {
            return value;
        } else if constexpr (std::integral<T>) {
            return verbatim(std::to_string(value));
        } else if constexpr (std::same_as<T, std::filesystem::path>) {
            return verbatim(value.string());
        } else {
            return verbatim(value);
        }
    }

    const char* pattern_ = nullptr;
    std::string verbatim_;
    std::vector<Message> arguments_;
};

/// A failure that the user can act on.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}

    template <typename... Arguments>
    explicit Error(const char* pattern, const Arguments&... arguments) : Error(Message(pattern, arguments...)) {}

    const Message& message() const { return message_; }

private:
    Message message_;
};

/// What to tell the user of any exception.
Message messageOf(const std::exception& error);

/// "269 MB", "3.4 GB": decimal units, as download pages give them.
std::string formatBytes(std::int64_t bytes);
/// "46%", of a share from 0 to 1.
std::string formatPercent(double share);
std::string formatDecimal(double value, int places);

} // namespace revprobe
