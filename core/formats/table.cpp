#include "core/formats/table.h"

#include "core/formats/document_pairs.h"
#include "core/formats/documents/document_text.h"
#include "core/formats/documents/rtf.h"
#include "core/formats/json_layouts.h"
#include "core/formats/note_sections.h"
#include "core/formats/source_lists.h"
#include "core/text/offsets.h"

namespace revprobe {
namespace {

bool isEmpty(const std::string& cell) {
    return cell.find_first_not_of(" \t\r\n") == std::string::npos;
}

/// Joined files repeat their header, and the byte-order mark before it, which hides an opening quotation mark.
bool repeatsName(std::string_view cell, const std::string& name) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    if (!cell.starts_with(mark)) {
        return stripped(cell) == name;
    }
    cell = stripped(cell.substr(mark.size()));
    return cell == name || cell == '"' + name + '"';
}

std::string cellAt(const TableHeader::Row& row, std::optional<std::size_t> column) {
    return column && *column < row.size() ? row[*column] : std::string();
}

/// Markup is read as a document, unless labels count its characters.
ShownText textOfCell(std::string cell, bool labelled, const Job& job) {
    constexpr int mostInExcel = 32'767;
    std::vector<ImportNote> notes;
    if (cell.size() >= mostInExcel) {
        if (const TextOffsets text(cell); text.toUtf16(text.size()) == mostInExcel) {
            notes.push_back({ImportNote::Kind::CutCell});
        }
    }
    const bool isRtf = looksLikeRtf(cell);
    if (!isRtf && !looksLikeHtml(cell)) {
        return {std::move(cell), std::move(notes)};
    }
    notes.push_back(
        {labelled ? ImportNote::Kind::MarkupKept : ImportNote::Kind::MarkupRemoved, isRtf ? "RTF" : "HTML"});
    ShownText shown = labelled ? ShownText{std::move(cell)} : readDocument(std::move(cell), {}, job);
    addNotes(shown.notes, std::move(notes));
    return shown;
}

bool areSurelyHeaders(const std::vector<std::string>& cells) {
    const auto isName = [](const std::string& cell) {
        return cell.size() <= 40 && cell.find_first_of(".:") == std::string::npos && std::ranges::count(cell, ' ') < 4;
    };
    const auto isUsual = [](const std::string& cell) {
        return std::ranges::any_of(std::array{Role::Source, Role::Summary, Role::Id}, [&](Role role) {
            return std::ranges::count(usualHeaders(role), plainHeader(cell)) > 0;
        });
    };
    return std::ranges::all_of(cells, isName) && std::ranges::any_of(cells, isUsual);
}

} // namespace

void offerHeaders(TableOutline& outline, const std::vector<std::string>& row, bool isHeader,
                  const ReadOptions& options) {
    std::vector<std::string> filled;
    std::ranges::remove_copy_if(row, std::back_inserter(filled), isEmpty);
    if (isHeader || filled.size() > std::max<std::size_t>(1, outline.headers.size())) {
        outline.headers = std::move(filled);
    }
    if (options.onTable) {
        options.onTable(outline);
    }
}

std::optional<TableHeader> TableHeader::of(const Row& row, const ReadOptions& options) {
    TableHeader header;
    for (std::size_t role = 0; role < roleNames.size(); ++role) {
        header.columns_[role] = findRole(static_cast<Role>(role), row, options);
        if (!header.columns_[role] && (role == 0 || options.columns.contains(static_cast<Role>(role)))) {
            return std::nullopt;
        }
    }
    std::ranges::transform(row, std::back_inserter(header.names_),
                           [](const auto& name) { return std::string(stripped(name)); });
    header.sources_.push_back(*header.columnOf(Role::Source));
    for (const std::string& name : options.moreSources) {
        const auto column = findRole(Role::Source, row, {.columns = {{Role::Source, name}}});
        if (!column) {
            return std::nullopt;
        }
        header.sources_.push_back(*column);
    }
    return header;
}

bool TableHeader::isConfirmed(const Row& next, const ReadOptions& options) const {
    return namesSummary() || std::ranges::count(names_, "note type", plainHeader) > 0 ||
           hasBothSections(cellAt(next, columnOf(Role::Source)), options) ||
           (names_.size() > 1 && hasEitherSection(cellAt(next, columnOf(Role::Source)), options));
}

Message TableHeader::whyNone(const ReadOptions& options, const TableOutline& outline) {
    const auto quoted = [](const std::vector<std::string>& names) {
        std::string list;
        for (const std::string& name : names) {
            list += (list.empty() ? "\"" : ", \"") + name + "\"";
        }
        return list;
    };
    std::vector<std::string> chosen = options.moreSources;
    std::ranges::copy(options.columns | std::views::values, std::back_inserter(chosen));
    const Message cause =
        chosen.empty() ? Message(R"(no header names a source and a summary, such as "BHC" and "Summary". Rename the )"
                                 "columns, or choose them with --source-column and --summary-column")
                       : Message("no header has a source, a summary and %1", quoted(chosen));
    return areSurelyHeaders(outline.headers) ? Message("%1. The headers are %2", cause, quoted(outline.headers))
                                             : cause;
}

const char* TableHeader::formatName(const char* otherwise) const {
    return std::ranges::count(names_, "note type", plainHeader) > 0 && !namesSummary()
               ? translatable("MIMIC discharge notes")
               : otherwise;
}

bool TableHeader::hasRole(std::size_t column) const {
    return std::ranges::count(columns_, column) > 0 || std::ranges::count(sources_, column) > 0;
}

Document TableHeader::textsOf(const Row& row, const RowRemarks& remarks, const Collector& collector) const {
    const auto textAt = [&](std::size_t column, bool labelled) {
        ShownText shown = textOfCell(cellAt(row, column), labelled, collector.job());
        if (const auto notes = remarks.notes.find(column); notes != remarks.notes.end()) {
            addNotes(shown.notes, notes->second);
        }
        return shown;
    };
    if (!namesSummary()) {
        return pairsOfNote(textAt(sources_.front(), false), {}, collector.options()).front();
    }
    const bool labelled =
        !isEmpty(cellAt(row, columnOf(Role::Labels))) || std::ranges::count(names_, "annotation_id") > 0;
    ShownText summary = textAt(*columnOf(Role::Summary), labelled);
    Document document{.summary = std::move(summary.text)};
    addNotes(document.importNotes, std::move(summary.notes), "summary");
    std::vector<SourceText> sources;
    for (const std::size_t column : sources_) {
        ShownText source = textAt(column, false);
        const std::string title = sources_.size() > 1 ? names_[column] : "";
        addNotes(document.importNotes, std::move(source.notes), title.empty() ? "source" : title);
        if (auto listed = sourcesInCell(source.text)) {
            std::ranges::move(*listed, std::back_inserter(sources));
        } else {
            sources.push_back({title, {}, std::move(source.text)});
        }
    }
    setSources(document, std::move(sources));
    return document;
}

Document TableHeader::documentOf(const Row& row, const RowRemarks& remarks, Collector& collector) const {
    if (row.size() > names_.size() && !std::all_of(row.begin() + std::ssize(names_), row.end(), isEmpty)) {
        throw Error("the row has more cells than the header. A text with the separator in it needs quotation marks");
    }
    for (const auto& [column, fault] : remarks.faults) {
        if (hasRole(column)) {
            throw Error(fault);
        }
    }
    Document document = textsOf(row, remarks, collector);
    document.id = stripped(cellAt(row, columnOf(Role::Id)));
    document.group = stripped(cellAt(row, columnOf(Role::Group)));
    document.split = stripped(cellAt(row, columnOf(Role::Split)));
    if (const std::string labels = cellAt(row, columnOf(Role::Labels)); !isEmpty(labels)) {
        document.labels = readNativeLabels(labels, document.summary);
    }
    if (remarks.hidden) {
        addNotes(document.importNotes, {{ImportNote::Kind::HiddenRow}});
    }
    nlohmann::ordered_json metadata = nlohmann::ordered_json::object();
    for (std::size_t column = 0; column < std::min(row.size(), names_.size()); ++column) {
        if (!hasRole(column) && !names_[column].empty() && !isEmpty(row[column])) {
            metadata[names_[column]] = row[column];
        }
    }
    document.metadata = metadata.dump();
    try {
        adoptRegions(document, collector);
    } catch (const nlohmann::json::exception&) {
        throw Error("a part of the %1 record is missing or has the wrong type", "Label Studio");
    }
    return document;
}

void TableHeader::read(const Row& row, std::size_t offset, Collector& collector, const RowRemarks& remarks) const {
    const bool blank = std::ranges::all_of(row, isEmpty) && remarks.faults.empty();
    if (!blank && !std::ranges::equal(row, names_, repeatsName)) {
        collector.take(offset, [&] { return std::vector{documentOf(row, remarks, collector)}; });
    }
}

} // namespace revprobe
