#include "core/lexicon/vocabulary/line_reader.h"

#include "core/base/files.h"
#include "core/formats/encoding.h"
#include "core/formats/limits.h"
#include "core/text/offsets.h"
#include "core/text/pieces.h"

namespace revprobe {
namespace {

constexpr std::size_t chunkSize = 1 << 20;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

bool looksWide(std::string_view start) {
    return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
           start.substr(0, 2).find('\0') != std::string_view::npos;
}

} // namespace

LineReader::LineReader(std::filesystem::path file, const Job& job)
    : file_(std::move(file)), job_(job), in_(openFile(file_)),
      progress_{Message("Reading %1", file_.filename()), 0, 0, Progress::Unit::Bytes} {
    std::error_code unknown;
    const auto size = std::filesystem::file_size(file_, unknown);
    progress_.total = unknown ? 0 : static_cast<std::int64_t>(size);
    readMore();
    // UTF-16 comes from spreadsheets, whose files are small enough to decode at once.
    const bool wide = looksWide(buffer_);
    while (wide && readMore()) {
    }
    buffer_ = decodeToUtf8(std::move(buffer_));
    if (buffer_.find('\n') >= buffer_.size() - 1 && buffer_.find('\r') < buffer_.size() - 2) {
        lineEnd_ = '\r';
    }
}

bool LineReader::readMore() {
    buffer_.erase(0, start_);
    start_ = 0;
    const std::size_t kept = buffer_.size();
    if (kept > limits::archiveBytes) {
        fail(Message("a line, or a file in UTF-16, may have at most %1 MB", limits::archiveBytes / limits::megabyte),
             lineNumber_ + 1);
    }
    buffer_.resize(kept + chunkSize);
    in_.read(buffer_.data() + kept, chunkSize);
    if (in_.bad()) {
        throw Error("%1: cannot read the file to its end", file_);
    }
    buffer_.resize(kept + static_cast<std::size_t>(in_.gcount()));
    progress_.done += in_.gcount();
    job_.report(progress_);
    return buffer_.size() > kept;
}

std::optional<std::string_view> LineReader::next() {
    while (start_ < buffer_.size() || readMore()) {
        std::size_t end = buffer_.find(lineEnd_, start_);
        while (end == std::string::npos) {
            const std::size_t searched = buffer_.size() - start_;
            end = readMore() ? buffer_.find(lineEnd_, searched) : buffer_.size();
        }
        std::string_view line = std::string_view(buffer_).substr(start_, end - start_);
        start_ = std::min(end + 1, buffer_.size());
        ++lineNumber_;
        // Joining files leaves their marks in the middle.
        line.remove_prefix(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        if (line.find_first_not_of(" \t\r\n\x1A") != std::string_view::npos) {
            return line.substr(0, line.find_last_not_of("\r\n") + 1);
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> LineReader::nextText() {
    const auto line = next();
    requireUtf8(line.value_or(""));
    return line;
}

void LineReader::requireUtf8(std::string_view text) const {
    if (findInvalidUtf8(text)) {
        fail(Message("the text is not valid UTF-8; save the file as UTF-8"));
    }
}

Message LineReader::located(const Message& text, std::int64_t line) const {
    return Message("%1, line %2: %3", file_, line > 0 ? line : lineNumber_, text);
}

void LineReader::fail(const Message& cause, std::int64_t line) const {
    throw Error(located(cause, line));
}

void splitFields(std::string_view line, char separator, std::vector<std::string_view>& fields) {
    fields.clear();
    while (!line.empty()) {
        fields.push_back(takePiece(line, separator));
    }
}

} // namespace revprobe
