#pragma once

#include <optional>
#include <string>

namespace revprobe {

struct RtfToken {
    enum class Kind { Open, Close, Control, Bytes };

    Kind kind = Kind::Bytes;
    std::string text; ///< A control's name, or bytes in the code page of the font.
    std::optional<int> number;
};

/// Takes the next token off the front; unset at the end. Binary data is passed over.
std::optional<RtfToken> takeRtfToken(std::string_view& rtf);

/// The code page in which every byte is the character of that number.
inline constexpr int latin1 = 28591;

/// The Windows code page of a font's character set; 0 for the document's own.
int codePageOfCharset(int charset);
std::string decodeCodePage(std::string_view bytes, int codePage);

} // namespace revprobe
