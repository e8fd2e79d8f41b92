#include "core/formats/brat.h"
#include "core/formats/document_pairs.h"
#include "core/formats/documents/document_text.h"
#include "core/formats/folder_listing.h"
#include "core/formats/formats.h"
#include "core/formats/sources.h"
#include "core/formats/text_stream.h"
#include "core/formats/whole_texts.h"
#include "core/formats/xml_formats.h"
#include "core/text/offsets.h"

#include <algorithm>

namespace revprobe {
namespace {

namespace fs = std::filesystem;

class FolderReader {
public:
    explicit FolderReader(Collector& collector) : collector_(collector) {}

    std::vector<Document> read(const std::string& id, const FolderEntry& entry, std::size_t number) {
        if (entry.isPatientFolder) {
            return readPatientFolder(id.substr(0, id.size() - 1), entry);
        }
        const std::size_t count = entry.sources.size() + entry.summaries.size() + entry.wholes.size();
        if (count == 1) {
            return readAlone(id, entry, number);
        }
        // Beside "12_summary.txt", "12.txt" is the source.
        if (count > 2 || entry.summaries.size() != 1) {
            throw Error("%1 files have this name, and they are not one source and one summary", count);
        }
        Document pair = withSummary(id, entry.first());
        ShownText source = textOf((entry.sources.empty() ? entry.wholes : entry.sources).front());
        pair.source = std::move(source.text);
        addNotes(pair.importNotes, std::move(source.notes), "source");
        return {pair};
    }

private:
    std::string idOf(const fs::path& file) const {
        return (file.parent_path() / nameOf(file)).lexically_relative(collector_.file()).generic_string();
    }

    ShownText textOf(const fs::path& file) const {
        try {
            return readDocumentFile(file, collector_.job());
        } catch (const Error& error) {
            throw Error("%1: %2", file.filename(), error.message());
        }
    }

    Document withSummary(const std::string& id, const fs::path& file) {
        ShownText summary = textOf(file);
        Document pair{.id = id, .summary = std::move(summary.text)};
        pair.labels = bratLabels(file, pair.summary, collector_);
        addNotes(pair.importNotes, std::move(summary.notes), "summary");
        return pair;
    }

    std::vector<Document> cut(const std::string& id, const fs::path& file, ShownText note) {
        Document like{.id = id, .labels = bratLabels(file, note.text, collector_)};
        return pairsOfNote(std::move(note), std::move(like), collector_.options());
    }

    std::vector<Document> readAlone(const std::string& id, const FolderEntry& entry, std::size_t number) {
        const fs::path& file = entry.first();
        const std::string ending = endingOf(file);
        if (ending == ".xml" || ending == ".hl7") {
            const std::string text = TextStream(file, collector_.job()).wholeText();
            if (findInvalidUtf8(text)) {
                throw Error("the text is not valid UTF-8; save the file as UTF-8");
            }
            return ending == ".xml" ? readXmlFile(text, idOf(file), collector_)
                                    : pairsOfHl7File(text, idOf(file), number, collector_);
        }
        ShownText note = readDocumentFile(file, collector_.job());
        if (entry.wholes.empty() && !holdsBothTexts(note.text, collector_.options())) {
            throw Error(entry.sources.empty() ? translatable("no file of the same name holds its source")
                                              : translatable("no file of the same name holds its summary"));
        }
        return cut(id, file, std::move(note));
    }

    std::vector<Document> readPatientFolder(const std::string& id, const FolderEntry& entry) {
        Document pair = withSummary(id, entry.first());
        std::vector<SourceText> sources;
        for (const fs::path& file : entry.sources) {
            try {
                sources.push_back(readSourceFile(file, pair.importNotes, collector_.job()));
            } catch (const Error& error) {
                const Message cause("%1 (%2)", file.filename(), error.message());
                if (sources.empty() && &file == &entry.sources.back()) {
                    throw Error("none of its notes can be read: %1", cause);
                }
                addNotes(pair.importNotes, {{ImportNote::Kind::UnreadFile, cause.text()}});
            }
        }
        const auto isWhole = [&](const SourceText& each) { return holdsBothTexts(each.text, collector_.options()); };
        if (holdsBothTexts(pair.summary, collector_.options()) && std::ranges::any_of(sources, isWhole)) {
            return readEachAlone(entry);
        }
        for (const fs::path& file : entry.ignored) {
            addNotes(pair.importNotes, {{ImportNote::Kind::UnreadFile, file.filename().string()}});
        }
        if (sources.size() > 1 && std::ranges::all_of(sources, &std::string::empty, &SourceText::date)) {
            addNotes(pair.importNotes, {{ImportNote::Kind::UnknownOrder}});
        }
        setSources(pair, std::move(sources));
        return {pair};
    }

    /// For whole notes, one of which merely has "summary" in its name.
    std::vector<Document> readEachAlone(const FolderEntry& entry) {
        std::vector<Document> pairs;
        for (const auto* files : {&entry.sources, &entry.summaries}) {
            for (const fs::path& file : *files) {
                std::ranges::move(cut(idOf(file), file, textOf(file)), std::back_inserter(pairs));
            }
        }
        return pairs;
    }

    Collector& collector_;
};

void warnOfIgnored(const fs::path& folder, const std::vector<fs::path>& files, const Job& job) {
    constexpr std::size_t mostNamed = 10;
    std::string names;
    for (const fs::path& file : std::span(files).first(std::min(files.size(), mostNamed))) {
        names += (names.empty() ? "" : ", ") + file.lexically_relative(folder).string();
    }
    if (!files.empty()) {
        job.warn(Message("%1: files that are no documents, and were ignored: %2 (%3).", folder, files.size(),
                         names + (files.size() > mostNamed ? ", …" : "")));
    }
}

} // namespace

Corpus readFolder(const fs::path& folder, const ReadOptions& options, const Job& job) {
    const FolderListing listing = listFolder(folder);
    warnOfIgnored(folder, listing.ignored, job);
    const std::vector<std::pair<std::string, FolderEntry>> entries(listing.entries.begin(), listing.entries.end());
    if (entries.empty()) {
        throw Error("%1: the folder has no document, such as a .txt, .docx or .pdf file. Import a table or a JSON file "
                    "by its own name.",
                    folder);
    }
    const auto place = [&](std::size_t number) { return Message("%1", entries[number - 1].second.first()); };
    Collector collector(folder, place, entries.size(), job, options);
    collector.nameFormat(translatable("Folder"));
    FolderReader reader(collector);
    for (std::size_t number = 0; const auto& [id, entry] : entries) {
        ++number;
        collector.take(number, [&] { return reader.read(id, entry, number); });
    }
    return collector.finishCorpus();
}

} // namespace revprobe
