#include "core/formats/text_stream.h"

#include "core/base/files.h"
#include "core/formats/limits.h"

#define ZLIB_CONST
#include <zlib.h>

#include <utility>

namespace revprobe {
namespace {

constexpr std::size_t pieceSize = 1 << 20;
constexpr std::string_view gzipMark = "\x1F\x8B";

std::shared_ptr<z_stream> startInflating() {
    constexpr int gzipOnly = 16 + MAX_WBITS;
    std::shared_ptr<z_stream> stream(new z_stream{}, [](z_stream* ended) {
        inflateEnd(ended);
        delete ended;
    });
    if (inflateInit2(stream.get(), gzipOnly) != Z_OK) {
        throw std::bad_alloc();
    }
    return stream;
}

[[noreturn]] void refuseSize(const std::filesystem::path& file, std::size_t limit) {
    throw Error("%1: it is larger than the limit of %2 MB for such a file.", file, limit / limits::megabyte);
}

} // namespace

Message bombCause(std::size_t unpacked, std::size_t packed) {
    return unpacked > std::max(limits::recordBytes, limits::growth * packed)
               ? Message("it unpacks to more than %1 times its size, which no real text does", limits::growth)
               : Message();
}

TextStream::TextStream(std::filesystem::path file, const Job& job)
    : file_(std::move(file)), job_(job), in_(openFile(file_)) {
    std::error_code unknown;
    const auto size = std::filesystem::file_size(file_, unknown);
    size_ = unknown ? 0 : size;
}

TextStream::TextStream(std::string bytes, std::filesystem::path file, const Job& job)
    : file_(std::move(file)), job_(job), size_(bytes.size()), buffer_(std::move(bytes)) {}

Progress TextStream::progress() const {
    return {Message("Reading %1", file_), static_cast<std::int64_t>(passed_), static_cast<std::int64_t>(size_),
            Progress::Unit::Bytes};
}

std::string_view TextStream::offered() {
    if (buffer_.size() - at_ < gzipMark.size() && in_.is_open() && in_.good()) {
        buffer_.erase(0, std::exchange(at_, 0));
        const std::size_t kept = buffer_.size();
        const std::size_t wanted = size_ > 0 ? std::min(size_ + 1, pieceSize) : pieceSize;
        buffer_.resize(kept + wanted);
        if (in_.read(buffer_.data() + kept, static_cast<std::streamsize>(wanted)).bad()) {
            throw Error("%1: cannot read the file to its end.", file_);
        }
        buffer_.resize(kept + in_.gcount());
    }
    return std::string_view(buffer_).substr(at_, pieceSize);
}

void TextStream::pass(std::size_t bytes) {
    at_ += bytes;
    passed_ += bytes;
}

std::string TextStream::nextBytes() {
    std::string bytes(offered());
    pass(bytes.size());
    ended_ = offered().empty();
    return bytes;
}

std::string TextStream::inflateNext() {
    std::string bytes(pieceSize, '\0');
    gzip_->next_out = reinterpret_cast<Bytef*>(bytes.data());
    gzip_->avail_out = pieceSize;
    while (gzip_->avail_out > 0 && !ended_) {
        job_.throwIfStopped();
        const std::string_view packed = offered();
        gzip_->next_in = reinterpret_cast<const Bytef*>(packed.data());
        gzip_->avail_in = static_cast<uInt>(packed.size());
        const int status = inflate(gzip_.get(), Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw Error("%1: the gzipped file is cut short or damaged.", file_);
        }
        pass(packed.size() - gzip_->avail_in);
        // Joined files are one stream after another.
        ended_ = status == Z_STREAM_END && (!startsWith(gzipMark) || inflateReset(gzip_.get()) != Z_OK);
    }
    bytes.resize(pieceSize - gzip_->avail_out);
    unpacked_ += bytes.size();
    if (const Message cause = bombCause(unpacked_, passed_); !cause.empty()) {
        throw Error("%1: %2.", file_, cause);
    }
    return bytes;
}

std::string TextStream::nextUnpacked() {
    job_.throwIfStopped();
    if (passed_ == 0 && startsWith(gzipMark)) {
        gzip_ = startInflating();
    }
    return gzip_ ? inflateNext() : nextBytes();
}

std::string TextStream::next() {
    std::string bytes = nextUnpacked();
    const bool warned = decoder_.isWindows1252();
    std::string text = decoder_.decode(std::move(bytes), ended_);
    if (decoder_.isWindows1252() && !warned) {
        job_.warn(Message("%1: the text is not UTF-8, and was read as Windows-1252.", file_));
    }
    return text;
}

std::string TextStream::wholeText() {
    std::string text;
    while (!ended_) {
        text += next();
        if (text.size() > limits::recordBytes) {
            refuseSize(file_, limits::recordBytes);
        }
    }
    return text;
}

std::string TextStream::wholeBytes() {
    std::string bytes;
    while (!ended_) {
        bytes += nextUnpacked();
        if (std::max(size_, bytes.size()) > limits::archiveBytes) {
            refuseSize(file_, limits::archiveBytes);
        }
    }
    return bytes;
}

} // namespace revprobe
