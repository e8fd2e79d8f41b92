#pragma once

#include <optional>
#include <string>

namespace revprobe {

/// A file's bytes as UTF-8 without a byte-order mark. UTF-16 and UTF-32 are recognised by their mark, or by the
/// zero bytes of a first ASCII character. What cannot be decoded stays invalid, for findInvalidUtf8 to locate.
std::string decodeToUtf8(std::string bytes);

/// The same for a file in pieces, which may end within a character. Text that is not UTF-8, and has no sign of being
/// meant as such, is read as Windows-1252.
class TextDecoder {
public:
    std::string decode(std::string bytes, bool isLast);
    bool isWindows1252() const { return narrow_ == Narrow::Windows1252; }

private:
    enum class Narrow { Ascii, Utf8, Windows1252 };

    std::string decodeNarrow(std::string bytes);

    bool started_ = false;
    std::optional<std::size_t> wide_; ///< Which of the wide encodings.
    Narrow narrow_ = Narrow::Ascii;
    std::string heldBack_;
};

} // namespace revprobe
