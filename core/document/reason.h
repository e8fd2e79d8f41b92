#pragma once

#include "core/base/message.h"

namespace revprobe {

/// A sentence on why words were flagged. It may quote the texts, which a Message must not.
struct Reason {
    const char* pattern = nullptr; ///< %1 and %2 stand for the quoted words.
    std::string quoted;            ///< From the source if the sentence says that it has them, else from the summary.
    std::string quotedOfSource;

    std::string text(const Message::Translator& translate = {}) const {
        return Message(pattern, quoted, quotedOfSource).text(translate);
    }
};

} // namespace revprobe
