#include "core/corpus/import/packing.h"

#include "core/corpus/encoding.h"
#include "core/text/offsets.h"

#include <unicode/unistr.h>
#include <unicode/utf8.h>
#include <zip.h>
#define ZLIB_CONST
#include <zlib.h>

#include <array>

namespace revprobe {
namespace {

/// Text packs about tenfold, and a sheet's XML a hundredfold. A bomb packs a thousandfold.
constexpr std::size_t mostGrowth = 200;

bool isBomb(std::size_t unpacked, std::size_t packed) {
    constexpr std::size_t alwaysAllowed = 64'000'000;
    return unpacked > std::max(alwaysAllowed, mostGrowth * packed);
}

Message bombCause() {
    return Message("it unpacks to more than %1 times its size, which no real text does", mostGrowth);
}

bool isGzipped(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

std::string gunzip(std::string_view rest, const std::filesystem::path& file, const Job& job) {
    const std::size_t packed = rest.size();
    z_stream stream{};
    constexpr int gzipOnly = 16 + MAX_WBITS;
    if (inflateInit2(&stream, gzipOnly) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_streamp)> owned(&stream, inflateEnd);
    std::string text;
    std::string piece(1 << 20, '\0');
    // Joined files are one stream after another.
    for (int status = Z_OK; status != Z_STREAM_END || (isGzipped(rest) && inflateReset(&stream) == Z_OK);) {
        job.throwIfStopped();
        const std::size_t offered = std::min(rest.size(), piece.size());
        stream.next_in = reinterpret_cast<const Bytef*>(rest.data());
        stream.avail_in = static_cast<uInt>(offered);
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw Error("%1: the gzipped file is cut short or damaged.", file);
        }
        rest.remove_prefix(offered - stream.avail_in);
        text.append(piece, 0, piece.size() - stream.avail_out);
        if (isBomb(text.size(), packed - rest.size())) {
            throw Error("%1: %2.", file, bombCause());
        }
    }
    return text;
}

/// Wide encodings have zeros, and UTF-8 that is merely damaged has whole characters too.
bool isWindows1252(std::string_view bytes) {
    if (!findInvalidUtf8(bytes) || bytes.find('\0') != std::string_view::npos || bytes.size() > INT32_MAX) {
        return false;
    }
    for (std::int32_t at = 0, size = static_cast<std::int32_t>(bytes.size()); at < size;) {
        UChar32 character = 0;
        U8_NEXT(bytes.data(), at, size, character); // NOLINT(bugprone-*): ICU's macro
        if (character >= 0x80) {
            return false;
        }
    }
    return true;
}

} // namespace

std::string unpackText(std::string bytes, const std::filesystem::path& file, const Job& job) {
    if (isGzipped(bytes)) {
        bytes = gunzip(bytes, file, job);
    }
    if (!isWindows1252(bytes)) {
        return decodeToUtf8(std::move(bytes));
    }
    job.warn(Message("%1: the text is not UTF-8, and was read as Windows-1252.", file));
    std::string text;
    return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), "windows-1252").toUTF8String(text);
}

ZipArchive::ZipArchive(std::string bytes, std::filesystem::path file)
    : file_(std::move(file)), bytes_(std::make_unique<std::string>(std::move(bytes))), handle_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes_->data(), bytes_->size(), 0, nullptr);
    handle_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!handle_) {
        zip_source_free(source);
        throw Error("%1: the file is cut short or damaged.", file_);
    }
}

std::optional<std::string> ZipArchive::read(const std::string& member) const {
    const zip_int64_t index = zip_name_locate(handle_.get(), member.c_str(), ZIP_FL_NOCASE);
    if (index < 0) {
        return std::nullopt;
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> opened(zip_fopen_index(handle_.get(), index, 0),
                                                                   zip_fclose);
    std::string content;
    std::array<char, 65536> piece{};
    while (const zip_int64_t size = opened ? zip_fread(opened.get(), piece.data(), piece.size()) : -1) {
        if (size < 0) {
            throw Error("the file is damaged, or has a password");
        }
        content.append(piece.data(), size);
        if (isBomb(content.size(), bytes_->size())) {
            throw Error(bombCause());
        }
    }
    return content;
}

} // namespace revprobe
