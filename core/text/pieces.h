#pragma once

#include <algorithm>
#include <string_view>

namespace revprobe {

/// Without the spaces, tabs and carriage returns at its edges.
inline std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

/// Removes the text up to the next `separator` from `text`, and gives it stripped.
inline std::string_view takePiece(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return withoutBlanks(piece);
}

} // namespace revprobe
