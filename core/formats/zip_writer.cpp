#include "core/formats/zip_writer.h"

#include "core/base/message.h"

#include <zip.h>

#include <memory>
#include <ostream>

namespace revprobe {
namespace {

void require(bool done) {
    if (!done) {
        throw Error("The file could not be made: there may be too little memory. Export fewer documents.");
    }
}

} // namespace

void writeZip(const std::vector<ZipMember>& members, std::ostream& out) {
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr),
                                                     zip_discard);
    require(archive != nullptr);
    zip_source_keep(memory.get());
    for (const auto& [name, bytes] : members) {
        const zip_int64_t index = zip_file_add(archive.get(), name.c_str(),
                                               zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0), 0);
        require(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release();
    require(zip_source_open(memory.get()) == 0);
    std::string piece(1 << 20, '\0');
    while (const zip_int64_t size = zip_source_read(memory.get(), piece.data(), piece.size())) {
        require(size > 0);
        out.write(piece.data(), size);
    }
}

} // namespace revprobe
