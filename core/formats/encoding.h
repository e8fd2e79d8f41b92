#pragma once

#include <memory>
#include <string>

struct UConverter;

namespace revprobe {

/// Turns a file's bytes into UTF-8 without a byte-order mark, in pieces that may end within a character. The file is
/// UTF-8, UTF-16, UTF-32 or else Windows-1252. What cannot be decoded stays invalid, for findInvalidUtf8 to locate,
/// and the text after it is not to be used.
class TextDecoder {
public:
    std::string decode(std::string bytes, bool isLast);
    bool isWindows1252() const { return narrow_ == Narrow::Windows1252; }

private:
    enum class Narrow { Ascii, Utf8, Windows1252 };

    std::string decodeNarrow(std::string bytes, bool isLast);

    bool started_ = false;
    std::shared_ptr<UConverter> wide_; ///< Set for UTF-16 and UTF-32.
    Narrow narrow_ = Narrow::Ascii;
    std::string heldBack_;
};

/// The same for a whole file, and without Windows-1252, since nobody would be warned of it.
std::string decodeToUtf8(std::string bytes);

std::string fromBase64(std::string text);

} // namespace revprobe
