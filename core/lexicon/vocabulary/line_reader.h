#pragma once

#include "core/base/job.h"

#include <fstream>
#include <optional>

namespace revprobe {

/// Streams a text file of any size by lines, whatever its byte-order mark and line ends, and reports progress.
class LineReader {
public:
    /// `job` must outlive it.
    LineReader(std::filesystem::path file, const Job& job);

    /// The start of the file, by which its format is told. Valid until the first call of next().
    std::string_view head() const { return buffer_; }

    /// The next line that is not blank, valid until the next call. Not yet checked to be UTF-8.
    std::optional<std::string_view> next();
    /// The same, but it fails on what is not UTF-8.
    std::optional<std::string_view> nextText();
    void requireUtf8(std::string_view text) const;

    const std::filesystem::path& file() const { return file_; }
    std::int64_t lineNumber() const { return lineNumber_; }

    /// Puts the file and the line before `text`: the current line, unless one is given.
    Message located(const Message& text, std::int64_t line = 0) const;
    [[noreturn]] void fail(const Message& cause, std::int64_t line = 0) const;

private:
    /// False at the end of the file.
    bool readMore();

    std::filesystem::path file_;
    const Job& job_;
    std::ifstream in_;
    Progress progress_;
    std::string buffer_;
    std::size_t start_ = 0; ///< Of the next line, in the buffer.
    char lineEnd_ = '\n';
    std::int64_t lineNumber_ = 0;
};

/// Cuts a line of a format without quoting. The fields are stripped, and replace those in `fields`.
void splitFields(std::string_view line, char separator, std::vector<std::string_view>& fields);

} // namespace revprobe
