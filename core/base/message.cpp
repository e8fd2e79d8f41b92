#include "core/base/message.h"

#include <array>
#include <cstdio>
#include <iomanip>
#include <sstream>

namespace revprobe {

Message Message::verbatim(std::string_view text) {
    Message message;
    message.verbatim_ = text;
    return message;
}

std::string Message::text(const Translator& translate) const {
    if (pattern_ == nullptr) {
        return verbatim_;
    }
    const std::string pattern = translate ? translate(pattern_) : pattern_;
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int index = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] - '1' : -1;
        if (index >= 0 && index < std::ssize(arguments_)) {
            result += arguments_[index].text(translate);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

Message messageOf(const std::exception& error) {
    if (const auto* known = dynamic_cast<const Error*>(&error)) {
        return known->message();
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return Message("Out of memory. What was saved before is intact. Close other programs and try again.");
    }
    return Message("%1", error.what());
}

std::string formatBytes(std::int64_t bytes) {
    constexpr std::array units{"bytes", "kB", "MB", "GB", "TB"};
    auto amount = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; amount >= 999.5 && unit + 1 < units.size(); ++unit) {
        amount /= 1000;
    }
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*f %s", unit > 0 && amount < 9.95 ? 1 : 0, amount, units[unit]);
    return text.data();
}

std::string formatPercent(double share) {
    return formatDecimal(100 * share, 0) + "%";
}

std::string formatDecimal(double value, int places) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(places) << value;
    return text.str();
}

} // namespace revprobe
