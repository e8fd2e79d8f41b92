#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace revprobe {

class TextStream;

/// The part of a file's text that is in memory, and where in the file its bytes lie.
class TextWindow {
public:
    struct Place {
        int line = 1;
        std::int64_t charactersBefore = 0; ///< On that line.
    };

    // What these are given must outlive them.
    explicit TextWindow(std::string_view whole = {}) : whole_(whole) {}
    /// Empty until it is advanced.
    explicit TextWindow(TextStream& stream) : stream_(&stream) {}

    std::string_view text() const { return stream_ != nullptr ? buffer_ : whole_; }
    const TextStream* stream() const { return stream_; }
    bool holdsEnd() const;

    /// Drops so many bytes, and reads on until the rest has grown by half. Returns where the new text starts.
    std::size_t advance(std::size_t dropped);
    /// An offset before the last that was asked for counts as that one.
    Place placeOf(std::size_t offset);

private:
    std::string_view whole_;
    TextStream* stream_ = nullptr;
    std::string buffer_;
    std::size_t countedTo_ = 0;
    Place place_;
};

} // namespace revprobe
