#include "core/formats/zip_archive.h"

#include "core/formats/limits.h"

#include <zip.h>

#include <array>

namespace revprobe {

ZipArchive::ZipArchive(TextStream& stream)
    : file_(stream.file()), bytes_(std::make_unique<std::string>(stream.wholeBytes())), handle_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes_->data(), bytes_->size(), 0, nullptr);
    handle_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!handle_) {
        zip_source_free(source);
        throw Error("%1: the file is cut short or damaged.", file_);
    }
}

std::optional<std::string> ZipArchive::read(const std::string& member) const {
    zip_stat_t stated;
    if (zip_stat(handle_.get(), member.c_str(), ZIP_FL_NOCASE, &stated) != 0) {
        return std::nullopt;
    }
    if (const Message cause = bombCause(stated.size, bytes_->size()); !cause.empty()) {
        throw Error(cause);
    }
    if (stated.size > limits::archiveBytes) {
        throw Error("it unpacks to more than the limit of %1 MB. Save so large a table as CSV",
                    limits::archiveBytes / limits::megabyte);
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> opened(zip_fopen_index(handle_.get(), stated.index, 0),
                                                                   zip_fclose);
    std::string content;
    content.reserve(stated.size);
    std::array<char, 65536> piece{};
    while (const zip_int64_t size = opened ? zip_fread(opened.get(), piece.data(), piece.size()) : -1) {
        if (size < 0 || content.size() + size > stated.size) {
            throw Error("the file is damaged, or has a password");
        }
        content.append(piece.data(), size);
    }
    return content;
}

} // namespace revprobe
