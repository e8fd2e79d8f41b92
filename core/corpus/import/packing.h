#pragma once

#include "core/text/job.h"

#include <memory>
#include <optional>

struct zip;

namespace revprobe {

/// A file's bytes, unpacked if they are gzipped, as UTF-8 without a byte-order mark. Text that is not UTF-8, and has no
/// sign of being meant as such, is read as Windows-1252, with a warning. Throws an Error that names the file.
std::string unpackText(std::string bytes, const std::filesystem::path& file, const Job& job);

/// An .xlsx or .docx file, in memory.
class ZipArchive {
public:
    static bool looksLikeOne(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

    ZipArchive(std::string bytes, std::filesystem::path file);

    const std::filesystem::path& file() const { return file_; }
    /// Unset if it has none of that name. Throws an Error that gives only the cause.
    std::optional<std::string> read(const std::string& member) const;

private:
    std::filesystem::path file_;
    std::unique_ptr<const std::string> bytes_;
    std::unique_ptr<zip, void (*)(zip*)> handle_;
};

} // namespace revprobe
