#pragma once

#include "core/base/message.h"

namespace revprobe {

/// Turns Messages into text, for results that are plain strings. Without a translator it is English.
struct Phrasing {
    Message::Translator translate;

    std::string operator()(const Message& message) const { return message.text(translate); }

    template <typename... Arguments>
    std::string operator()(const char* pattern, const Arguments&... arguments) const {
        return Message(pattern, arguments...).text(translate);
    }
};

} // namespace revprobe
