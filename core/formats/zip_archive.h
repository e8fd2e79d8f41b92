#pragma once

#include "core/formats/text_stream.h"

struct zip;

namespace revprobe {

/// An .xlsx or .docx file, in memory.
class ZipArchive {
public:
    static bool looksLikeOne(TextStream& stream) { return stream.startsWith("PK\x03\x04"); }

    explicit ZipArchive(TextStream& stream);

    const std::filesystem::path& file() const { return file_; }
    /// Unset if it has none of that name. Throws an Error that gives only the cause.
    std::optional<std::string> read(const std::string& member) const;

private:
    std::filesystem::path file_;
    std::unique_ptr<const std::string> bytes_;
    std::unique_ptr<zip, void (*)(zip*)> handle_;
};

} // namespace revprobe
