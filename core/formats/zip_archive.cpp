#include "core/formats/zip_archive.h"

#include "core/formats/limits.h"
#include "core/formats/xml.h"

#include <zip.h>

#include <array>

namespace revprobe {

ZipArchive::ZipArchive(std::string bytes) : handle_(nullptr, zip_discard) {
    openBytes(std::move(bytes));
}

ZipArchive::ZipArchive(TextStream& stream) : handle_(nullptr, zip_discard) {
    std::error_code irregular;
    size_ = std::filesystem::file_size(stream.file(), irregular);
    if (irregular) {
        openBytes(stream.wholeBytes());
        return;
    }
    if (size_ > limits::archiveBytes) {
        throw Error("it is larger than the limit of %1 MB for such a file", limits::archiveBytes / limits::megabyte);
    }
    handle_.reset(zip_open(stream.file().string().c_str(), ZIP_RDONLY, nullptr));
    if (!handle_) {
        throw Error("the file is cut short or damaged");
    }
}

void ZipArchive::openBytes(std::string bytes) {
    size_ = bytes.size();
    bytes_ = std::make_unique<std::string>(std::move(bytes));
    zip_source_t* source = zip_source_buffer_create(bytes_->data(), size_, 0, nullptr);
    handle_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!handle_) {
        zip_source_free(source);
        throw Error("the file is cut short or damaged");
    }
}

bool ZipArchive::has(const std::string& member) const {
    return zip_name_locate(handle_.get(), member.c_str(), ZIP_FL_NOCASE) >= 0;
}

std::string ZipArchive::mainPart(const std::string& otherwise) const {
    pugi::xml_document links;
    parseXml(links, read("_rels/.rels").value_or(""));
    for (const pugi::xml_node link : links.document_element().children()) {
        if (std::string_view(link.attribute("Type").value()).ends_with("/officeDocument")) {
            return std::filesystem::path(link.attribute("Target").value()).relative_path().generic_string();
        }
    }
    return otherwise;
}

ZipArchive::Reader ZipArchive::open(const std::string& member) const {
    zip_stat_t stated;
    if (zip_stat(handle_.get(), member.c_str(), ZIP_FL_NOCASE, &stated) != 0) {
        return {};
    }
    if (const Message cause = bombCause(stated.size, size_); !cause.empty()) {
        throw Error(cause);
    }
    if (stated.size > limits::archiveBytes) {
        throw Error("it unpacks to more than the limit of %1 MB. Save so large a table as CSV",
                    limits::archiveBytes / limits::megabyte);
    }
    zip_file_t* opened = zip_fopen_index(handle_.get(), stated.index, 0);
    if (opened == nullptr) {
        throw Error("the file is damaged, or has a password");
    }
    return
        [file = std::shared_ptr<zip_file_t>(opened, zip_fclose), left = stated.size](std::span<char> buffer) mutable {
            const zip_int64_t size = zip_fread(file.get(), buffer.data(), buffer.size());
            if (size < 0 || size > left) {
                throw Error("the file is damaged, or has a password");
            }
            left -= size;
            return static_cast<std::size_t>(size);
        };
}

std::optional<std::string> ZipArchive::read(const std::string& member) const {
    const Reader reader = open(member);
    if (!reader) {
        return std::nullopt;
    }
    std::string content;
    std::array<char, 65536> piece{};
    while (const std::size_t size = reader(piece)) {
        content.append(piece.data(), size);
    }
    return content;
}

} // namespace revprobe
