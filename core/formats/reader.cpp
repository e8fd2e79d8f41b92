#include "core/formats/reader.h"

#include "core/base/digest.h"
#include "core/formats/encoding.h"
#include "core/formats/formats.h"
#include "core/formats/zip_archive.h"

#include <algorithm>
#include <array>

namespace revprobe {
namespace {

/// The first that recognises a file reads it.
constexpr std::array formats{&nativeFormat, &xmlFormat, &tableFormat};

Corpus readText(TextStream& stream, const ReadOptions& options, const Job& job) {
    Collector collector(stream, job, options);
    std::string_view text;
    const auto isBlank = [&] { return text.find_first_not_of(" \t\r\n") == std::string_view::npos; };
    for (std::size_t start = 0; isBlank() && collector.readMore(text, start, false);) {
    }
    if (!isBlank()) {
        const auto* format =
            std::ranges::find_if(formats, [&](const Format* known) { return known->recognises(text); });
        if (format == formats.end()) {
            collector.fail(0, Message("unknown format: this is not text. Save a spreadsheet as .xlsx or .csv"));
        }
        collector.requireUtf8(0);
        (*format)->read(text, collector);
    }
    return collector.finishCorpus();
}

} // namespace

std::string fingerprintOf(const Document& document) {
    Digest digest;
    const auto add = [&](std::initializer_list<std::string_view> fields) {
        for (const std::string_view field : fields) {
            digest.add(std::to_string(field.size()) + ":").add(field);
        }
    };
    add({document.id, document.source, document.summary, document.group, document.split, document.metadata,
         document.labels ? "annotated" : ""});
    for (const Label& label : document.labels.value_or(std::vector<Label>())) {
        add({std::to_string(label.span.start), std::to_string(label.span.end), label.type, label.metadata});
    }
    return digest.finish();
}

Corpus readPairs(const std::filesystem::path& file, const ReadOptions& options, const Job& job) {
    if (std::error_code ignored; std::filesystem::is_directory(file, ignored)) {
        return readFolder(file, options, job);
    }
    TextStream stream(file, job);
    return ZipArchive::looksLikeOne(stream) ? readWorkbook(ZipArchive(stream), options, job)
                                            : readText(stream, options, job);
}

Corpus previewPairs(const std::filesystem::path& file, std::size_t kept, ReadOptions options, const Job& job) {
    std::vector<Record> first;
    options.onRecord = [&](Record record) {
        if (first.size() < kept) {
            first.push_back(std::move(record));
        }
    };
    Corpus corpus = readPairs(file, options, job);
    corpus.records = std::move(first);
    return corpus;
}

std::vector<Record> readCorpus(const std::filesystem::path& file, const Job& job) {
    return readPairs(file, {}, job).records;
}

bool looksLikeJsonFile(const std::filesystem::path& file) {
    std::string start(4096, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return nativeFormat.recognises(decodeToUtf8(start));
}

std::vector<Record> readCorpusText(std::string_view text, const std::filesystem::path& file, const Job& job,
                                   const ReadOptions& options) {
    TextStream stream(std::string(text), file, job);
    return readText(stream, options, job).records;
}

} // namespace revprobe
