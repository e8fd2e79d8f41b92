#include "core/formats/reader.h"

#include "core/base/digest.h"
#include "core/formats/document_pairs.h"
#include "core/formats/documents/document_text.h"
#include "core/formats/documents/pdf.h"
#include "core/formats/documents/rtf.h"
#include "core/formats/encoding.h"
#include "core/formats/formats.h"
#include "core/formats/zip_archive.h"

#include <algorithm>
#include <array>

namespace revprobe {
namespace {

/// The first that recognises a file reads it.
constexpr std::array formats{&nativeFormat, &xmlFormat, &hl7Format, &tableFormat};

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

/// Null for a file of records, or of plain text.
const char* documentFormatOf(TextStream& stream) {
    const std::string start = decodeToUtf8(std::string(stream.start().substr(0, 4096)));
    const std::string ending = endingOf(stream.file());
    if (looksLikePdf(start) || ending == ".pdf") {
        return "PDF";
    }
    if (looksLikeRtf(start) || ending == ".rtf") {
        return "RTF";
    }
    if (looksLikeHtml(start) || ending == ".html" || ending == ".htm") {
        return "HTML";
    }
    if (ending == ".md" || ending == ".markdown") {
        return "Markdown";
    }
    return ending == ".docx" ? "Word" : nullptr;
}

Corpus readNote(const std::filesystem::path& file, const char* format, const std::function<ShownText()>& read,
                const ReadOptions& options, const Job& job) {
    Collector collector(file, [&](std::size_t) { return Message("%1", file); }, 1, job, options);
    collector.nameFormat(format);
    collector.nameByFile();
    collector.take(1, [&] { return pairsOfNote(read(), {.id = collector.stem()}, options); });
    return collector.finishCorpus();
}

/// Unset for a file that is no archive.
std::optional<ZipArchive> openArchive(TextStream& stream) {
    try {
        refuseForeignFormat(stream.start());
        return stream.startsWith(ZipArchive::mark) ? std::optional(ZipArchive(stream)) : std::nullopt;
    } catch (const Error& error) {
        throw Error("%1: %2.", stream.file(), error.message());
    }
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
    for (const SourcePart& part : document.sourceParts) {
        add({part.title, part.date, std::to_string(part.span.start)});
    }
    return digest.finish();
}

Corpus readPairs(const std::filesystem::path& file, const ReadOptions& options, const Job& job) {
    if (std::error_code ignored; std::filesystem::is_directory(file, ignored)) {
        return readFolder(file, options, job);
    }
    TextStream stream(file, job);
    if (const std::optional<ZipArchive> archive = openArchive(stream)) {
        if (!archive->has("word/document.xml") && endingOf(file) != ".docx") {
            return readWorkbook(*archive, file, options, job);
        }
        return readNote(file, "Word", [&] { return readWordDocument(*archive, job); }, options, job);
    }
    if (const char* format = documentFormatOf(stream)) {
        return readNote(file, format, [&] { return readDocument(stream.wholeBytes(), file, job); }, options, job);
    }
    return readText(stream, options, job);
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
