#include "core/lexicon/vocabulary/line_reader.h"

#include "core/formats/limits.h"
#include "core/text/offsets.h"
#include "core/text/pieces.h"

namespace revprobe {

LineReader::LineReader(const std::filesystem::path& file, const Job& job) : stream_(file, job), job_(job) {
    // A vocabulary's limits are judged by the file's size, so it is not unpacked.
    if (stream_.startsWith("PK\3\4") || stream_.startsWith("\x1F\x8B")) {
        throw Error("%1: this is an archive or a workbook; unpack it, or save it as tab-separated text", file);
    }
    readMore();
}

bool LineReader::readMore() {
    if (stream_.ended()) {
        return false;
    }
    buffer_.erase(0, start_);
    start_ = 0;
    if (buffer_.size() > limits::archiveBytes) {
        fail(Message("a line may have at most %1 MB", limits::archiveBytes / limits::megabyte), lineNumber_ + 1);
    }
    buffer_ += stream_.next();
    Progress progress = stream_.progress();
    progress.stage = Message("Reading %1", file().filename());
    job_.report(progress);
    return true;
}

std::size_t LineReader::lengthOfLine() {
    const auto endsLine = [](char byte) { return byte == '\n' || byte == '\r'; };
    std::size_t length = 0;
    do {
        const std::string_view rest = std::string_view(buffer_).substr(start_);
        length = std::find_if(rest.begin() + length, rest.end(), endsLine) - rest.begin();
    } while (start_ + length + 1 >= buffer_.size() && readMore());
    return length;
}

std::optional<std::string_view> LineReader::next() {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    while (start_ < buffer_.size() || readMore()) {
        const std::size_t length = lengthOfLine();
        const std::string_view rest = std::string_view(buffer_).substr(start_);
        const std::size_t lineEnd = rest.substr(length).starts_with("\r\n") ? 2 : 1;
        start_ = std::min(start_ + length + lineEnd, buffer_.size());
        ++lineNumber_;
        std::string_view line = rest.substr(0, length);
        if (findInvalidUtf8(line)) {
            fail(Message("the text is not valid UTF-8; save the file as UTF-8"));
        }
        // Joining files leaves their marks in the middle.
        if (line.starts_with(byteOrderMark)) {
            line.remove_prefix(byteOrderMark.size());
        }
        if (line.find_first_not_of(" \t\x1A") != std::string_view::npos) {
            return line;
        }
    }
    return std::nullopt;
}

Message LineReader::located(const Message& text, std::int64_t line) const {
    return Message("%1, line %2: %3", file(), line > 0 ? line : lineNumber_, text);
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
