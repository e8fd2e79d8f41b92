#pragma once

#include "core/base/job.h"
#include "core/formats/encoding.h"

#include <fstream>
#include <memory>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib's

namespace revprobe {

/// A file's text in pieces of whole characters: unpacked if it is gzipped, and as TextDecoder gives it.
/// Errors name the file. The job must outlive it.
class TextStream {
public:
    TextStream(std::filesystem::path file, const Job& job);
    /// For bytes in memory, which came from `file`.
    TextStream(std::string bytes, std::filesystem::path file, const Job& job);

    const std::filesystem::path& file() const { return file_; }
    bool ended() const { return ended_; }
    Progress progress() const;

    /// About a megabyte.
    std::string next();
    /// All the rest, up to the limit of a record.
    std::string wholeText();

    // Before any text is read.
    std::string_view start() { return offered(); }
    bool startsWith(std::string_view bytes) { return offered().starts_with(bytes); }
    /// Unpacked but not decoded, up to the limit of an archive.
    std::string wholeBytes();

private:
    /// The file's next bytes; empty at its end.
    std::string_view offered();
    void pass(std::size_t bytes);
    std::string nextBytes();
    std::string inflateNext();
    std::string nextUnpacked();

    std::filesystem::path file_;
    const Job& job_;
    std::ifstream in_;
    std::size_t size_ = 0; ///< 0 for a pipe.
    std::string buffer_;
    std::size_t at_ = 0;     ///< In the buffer.
    std::size_t passed_ = 0; ///< In the file.
    std::size_t unpacked_ = 0;
    std::shared_ptr<z_stream_s> gzip_;
    TextDecoder decoder_;
    bool ended_ = false;
};

/// Why so much unpacking is refused; empty if it is not.
Message bombCause(std::size_t unpacked, std::size_t packed);

} // namespace revprobe
