#include "core/corpus/reader.h"

#include "core/corpus/encoding.h"
#include "core/corpus/formats.h"
#include "core/corpus/import/packing.h"
#include "core/text/files.h"
#include "core/text/offsets.h"

#include <algorithm>
#include <array>

namespace revprobe {
namespace {

/// The first that recognises a file reads it.
constexpr std::array formats{&nativeFormat, &xmlFormat, &tableFormat};

Corpus readText(std::string_view text, const std::filesystem::path& file, const ReadOptions& options, const Job& job) {
    Collector collector(file, text, job, options);
    if (text.find_first_not_of(" \t\r\n") != std::string::npos) {
        const auto* format =
            std::ranges::find_if(formats, [&](const Format* known) { return known->recognises(text); });
        if (format == formats.end()) {
            collector.fail(0, Message("unknown format: this is not text. Save a spreadsheet as .xlsx or .csv"));
        }
        if (const auto invalid = findInvalidUtf8(text)) {
            collector.fail(*invalid, Message("the text is not valid UTF-8; save the file as UTF-8"));
        }
        (*format)->read(text, collector);
    }
    return collector.finishCorpus();
}

} // namespace

Corpus readPairs(const std::filesystem::path& file, const ReadOptions& options, const Job& job) {
    if (std::error_code ignored; std::filesystem::is_directory(file, ignored)) {
        return readFolder(file, options, job);
    }
    std::string bytes = readFile(file);
    if (ZipArchive::looksLikeOne(bytes)) {
        return readWorkbook(ZipArchive(std::move(bytes), file), options, job);
    }
    return readText(unpackText(std::move(bytes), file, job), file, options, job);
}

std::vector<Record> readCorpus(const std::filesystem::path& file, const Job& job) {
    return readPairs(file, {}, job).records;
}

bool looksLikeJsonFile(const std::filesystem::path& file) {
    std::string start(4096, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return nativeFormat.recognises(decodeToUtf8(start));
}

std::vector<Record> readCorpusText(std::string_view text, const std::filesystem::path& file, const Job& job) {
    return readText(text, file, {}, job).records;
}

} // namespace revprobe
