#pragma once

#include "core/formats/text_stream.h"

#include <optional>

namespace revprobe {

/// Streams a text file of any size by lines, whatever its encoding and line ends, and reports progress.
class LineReader {
public:
    /// `job` must outlive it.
    LineReader(const std::filesystem::path& file, const Job& job);

    /// The start of the file, by which its format is told. Valid until the first call of next().
    std::string_view head() const { return buffer_; }

    /// The next line that is not blank, valid until the next call. Fails on what could not be decoded.
    std::optional<std::string_view> next();

    const std::filesystem::path& file() const { return stream_.file(); }
    std::int64_t lineNumber() const { return lineNumber_; }

    /// Puts the file and the line before `text`: the current line, unless one is given.
    Message located(const Message& text, std::int64_t line = 0) const;
    [[noreturn]] void fail(const Message& cause, std::int64_t line = 0) const;

private:
    /// False at the end of the file.
    bool readMore();
    /// Reads on until the buffer holds the next line with all of its end.
    std::size_t lengthOfLine();

    TextStream stream_;
    const Job& job_;
    std::string buffer_;
    std::size_t start_ = 0; ///< Of the next line, in the buffer.
    std::int64_t lineNumber_ = 0;
};

/// Cuts a line of a format without quoting. The fields are stripped, and replace those in `fields`.
void splitFields(std::string_view line, char separator, std::vector<std::string_view>& fields);

} // namespace revprobe
