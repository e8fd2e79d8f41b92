#include "core/formats/formats.h"
#include "core/formats/roles.h"
#include "core/formats/whole_texts.h"
#include "core/formats/xml_formats.h"
#include "core/formats/zip_archive.h"
#include "core/text/offsets.h"
#include "core/text/words.h"

#include <algorithm>
#include <sstream>
#include <utility>

namespace revprobe {
namespace {

namespace fs = std::filesystem;

/// The files of one record.
struct Entry {
    std::vector<fs::path> sources, summaries, wholes;

    const fs::path& first() const {
        return (!summaries.empty() ? summaries : !sources.empty() ? sources : wholes).front();
    }
};

fs::path withoutGz(const fs::path& file) {
    return file.extension() == ".gz" ? fs::path(file).replace_extension() : file;
}

std::string endingOf(const fs::path& file) {
    return foldCase(withoutGz(file).extension().string());
}

/// The last words of a path that name a role, and the path without them: "a/12_BHC" gives the source and "a/12".
std::pair<std::optional<Role>, std::string> roleIn(const std::string& path) {
    constexpr std::string_view separators = " _-./";
    std::string spaced = " " + path + " ";
    std::ranges::transform(spaced, spaced.begin(), [&](char letter) {
        return separators.find(letter) != std::string_view::npos ? ' ' : static_cast<char>(std::tolower(letter & 0xFF));
    });
    std::optional<Role> found;
    Span place;
    for (const Role role : {Role::Source, Role::Summary}) {
        std::vector<std::string_view> names(usualHeaders(role).begin(), usualHeaders(role).end());
        names.emplace_back(role == Role::Source ? "sources" : "summaries");
        names.emplace_back(role == Role::Source ? "notes" : "instructions");
        for (const std::string_view name : names) {
            const std::size_t at = spaced.rfind(" " + std::string(name) + " ");
            if (at != std::string::npos && at + name.size() > place.end) {
                found = role;
                place = {static_cast<int>(at), static_cast<int>(at + name.size())};
            }
        }
    }
    std::string id = path;
    if (found) {
        id.erase(std::max(0, place.start - 1), place.size() + 1);
    }
    return {found, id};
}

std::map<std::string, Entry> listEntries(const fs::path& folder) {
    std::map<std::string, Entry> entries;
    for (const fs::directory_entry& item : fs::recursive_directory_iterator(folder)) {
        const fs::path relative = withoutGz(item.path()).lexically_relative(folder).replace_extension();
        const std::string ending = endingOf(item.path());
        // Word keeps a lock file beside an open document.
        const bool hidden = std::ranges::any_of(relative, [](const fs::path& part) {
            return part.string().starts_with('.') || part.string().starts_with("~$");
        });
        if (item.is_regular_file() && !hidden && (ending == ".txt" || ending == ".docx" || ending == ".xml")) {
            if (findInvalidUtf8(relative.generic_string())) {
                throw Error("%1: the file's name is not UTF-8. Rename it.", item.path());
            }
            const auto [role, id] = ending == ".xml" ? std::pair(std::optional<Role>(), relative.generic_string())
                                                     : roleIn(relative.generic_string());
            Entry& entry = entries[id];
            (!role ? entry.wholes : role == Role::Source ? entry.sources : entry.summaries).push_back(item.path());
        }
    }
    return entries;
}

std::string textOfDocx(const ZipArchive& archive) {
    pugi::xml_document document;
    if (!parseXml(document, archive.read("word/document.xml").value_or(""))) {
        throw Error("it is not a Word document, or a damaged one");
    }
    std::string text;
    bool started = false;
    walk(document, [&](pugi::xml_node node) {
        const std::string_view name = localName(node.name());
        text += name == "t"                                                                     ? textIn(node)
                : name == "tab"                                                                 ? "\t"
                : name == "noBreakHyphen"                                                       ? "-"
                : name == "br" || name == "cr" || (name == "p" && std::exchange(started, true)) ? "\n"
                                                                                                : "";
        // Tab stops, text that a tracked change took out, and the second copy of a text box.
        return name != "pPr" && name != "del" && name != "moveFrom" && name != "Fallback";
    });
    return text;
}

std::string textOf(const fs::path& file, const Job& job) {
    TextStream stream(file, job);
    if (endingOf(file) == ".docx") {
        return textOfDocx(ZipArchive(stream));
    }
    std::string text = stream.wholeText();
    return findInvalidUtf8(text) ? throw Error("%1 is not valid UTF-8; save it as UTF-8", file.filename()) : text;
}

/// brat writes a span over several lines in pieces, which are joined again.
void addBratLabel(const std::string& line, const TextOffsets& text, std::vector<StatedLabel>& labels) {
    const std::size_t first = line.find('\t');
    const std::size_t second = std::min(line.find('\t', first + 1), line.size());
    std::istringstream fields(line.substr(first + 1, second - first - 1));
    StatedLabel label;
    fields >> label.type;
    int pieces = 0;
    for (char mark = ';'; mark == ';'; mark = 0, fields >> mark, ++pieces) {
        Span span;
        if (!(fields >> span.start >> span.end)) {
            throw Error("label %1 of the .ann file has no start and end", labels.size() + 1);
        }
        const Span gap{pieces > 0 ? static_cast<int>(labels.back().span.end) : -1, span.start};
        if (gap.start >= 0 && gap.start < gap.end && gap.end <= text.size() &&
            text.slice(gap).find_first_not_of("\r\n") == std::string_view::npos) {
            labels.back().span.end = span.end;
        } else {
            label.span = {span.start, span.end};
            labels.push_back(label);
        }
    }
    if (pieces == 1 && second < line.size()) {
        labels.back().span.text = line.substr(second + 1);
    }
}

/// Unset without a .ann file beside the text's.
std::optional<std::vector<Label>> bratLabels(const fs::path& file, const std::string& text, const Job& job) {
    const fs::path annotations = withoutGz(file).replace_extension(".ann");
    if (!fs::exists(annotations)) {
        return std::nullopt;
    }
    std::vector<StatedLabel> stated;
    const TextOffsets offsets(text);
    std::istringstream lines(textOf(annotations, job));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('T')) {
            addBratLabel(line.substr(0, line.find('\r')), offsets, stated);
        }
    }
    return locateLabels(stated, text, OffsetUnit::CodePoint);
}

std::vector<Document> readWhole(const fs::path& file, const std::string& id, const Job& job) {
    const std::string text = textOf(file, job);
    if (endingOf(file) != ".xml") {
        return cutPairs(text, {.id = id, .labels = bratLabels(file, text, job)});
    }
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = parseXml(document, text); !result) {
        throw Error("broken XML: %1", result.description());
    }
    std::vector<Document> pairs;
    for (const pugi::xml_node record : xmlRecords(document)) {
        std::ranges::move(readXmlRecord(record, id), std::back_inserter(pairs));
    }
    return pairs;
}

std::vector<Document> readEntry(const std::string& id, const Entry& entry, const Job& job) {
    const std::size_t count = entry.sources.size() + entry.summaries.size() + entry.wholes.size();
    if (count == 1) {
        try {
            return readWhole(entry.first(), id, job);
        } catch (const Error&) {
            if (!entry.wholes.empty()) {
                throw;
            }
            throw Error(entry.sources.empty() ? translatable("no file of the same name holds its source")
                                              : translatable("no file of the same name holds its summary"));
        }
    }
    // Beside "12_summary.txt", "12.txt" is the source.
    if (count > 2 || entry.summaries.size() != 1) {
        throw Error("%1 files have this name, and they are not one source and one summary", count);
    }
    Document pair{id, textOf((entry.sources.empty() ? entry.wholes : entry.sources).front(), job),
                  textOf(entry.summaries.front(), job)};
    pair.labels = bratLabels(entry.summaries.front(), pair.summary, job);
    return {pair};
}

} // namespace

Corpus readFolder(const fs::path& folder, const ReadOptions& options, const Job& job) {
    const std::map<std::string, Entry> listed = listEntries(folder);
    const std::vector<std::pair<std::string, Entry>> entries(listed.begin(), listed.end());
    if (entries.empty()) {
        throw Error("%1: the folder has no .txt, .docx or .xml file.", folder);
    }
    const auto place = [&](std::size_t number) { return Message("%1", entries[number - 1].second.first()); };
    Collector collector(folder, place, entries.size(), job, options);
    collector.nameFormat(translatable("Folder"));
    for (std::size_t number = 0; const auto& [id, entry] : entries) {
        collector.take(++number, [&] { return readEntry(id, entry, job); });
    }
    return collector.finishCorpus();
}

} // namespace revprobe
