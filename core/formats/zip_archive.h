#pragma once

#include "core/formats/text_stream.h"

#include <span>

struct zip;

namespace revprobe {

/// An .xlsx or .docx file. Its Errors give only the cause.
class ZipArchive {
public:
    /// Fills as much of a buffer as it says; 0 at the end.
    using Reader = std::function<std::size_t(std::span<char>)>;

    static constexpr std::string_view mark = "PK\x03\x04";

    explicit ZipArchive(std::string bytes);
    /// A regular file is read where it lies, and only a pipe's content is kept in memory.
    explicit ZipArchive(TextStream& stream);

    bool has(const std::string& member) const;
    /// The member that an Office file names as its document.
    std::string mainPart(const std::string& otherwise) const;
    /// Empty if it has none of that name. The archive must outlive it.
    Reader open(const std::string& member) const;
    std::optional<std::string> read(const std::string& member) const;

private:
    void openBytes(std::string bytes);

    std::size_t size_ = 0;
    std::unique_ptr<const std::string> bytes_;
    std::unique_ptr<zip, void (*)(zip*)> handle_;
};

} // namespace revprobe
