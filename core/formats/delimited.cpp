#include "core/formats/delimited_reader.h"
#include "core/formats/documents/document_text.h"
#include "core/formats/formats.h"
#include "core/formats/limits.h"
#include "core/formats/note_headings.h"
#include "core/formats/note_sections.h"
#include "core/formats/table.h"
#include "core/formats/whole_texts.h"

#include <algorithm>

namespace revprobe {
namespace {

using Status = DelimitedReader::Status;

bool holdsWholeNotes(const TableHeader& header, DelimitedReader rows, const ReadOptions& options) {
    TableHeader::Row row;
    for (int below = 0; below < mostRowsAboveHeader && rows.next(row) == Status::Ok; ++below) {
        if (header.isConfirmed(row, options)) {
            return true;
        }
    }
    return header.isConfirmed({}, options);
}

/// Leaves the reader after the header.
std::optional<TableHeader> findHeader(DelimitedReader& rows, bool ofWholeNotes, TableOutline& outline,
                                      Collector& collector) {
    TableHeader::Row row;
    for (int above = 0; above <= mostRowsAboveHeader && rows.at < rows.text.size(); ++above) {
        const std::size_t start = rows.at;
        if (rows.next(row) != Status::Ok) {
            // A title need not be a proper row.
            rows.at = std::min(rows.text.find_first_of("\r\n", start), rows.text.size() - 1) + 1;
            continue;
        }
        // Under the wrong separator a text falls into many cells, but some of them are long.
        if (std::ranges::all_of(row, [](const std::string& cell) { return cell.size() <= 40; }) && above < 5) {
            offerHeaders(outline, row, false, collector.options());
        }
        try {
            auto header = TableHeader::of(row, collector.options());
            if (header &&
                (ofWholeNotes ? holdsWholeNotes(*header, rows, collector.options()) : header->namesSummary())) {
                offerHeaders(outline, row, true, collector.options());
                const auto isLed = [](const std::string& cell) {
                    return cell.starts_with(' ') && !cell.ends_with(' ');
                };
                rows.spaced = !row.front().starts_with(' ') && std::all_of(row.begin() + 1, row.end(), isLed);
                return header;
            }
        } catch (const Error& error) {
            collector.fail(start, error.message());
        }
    }
    return std::nullopt;
}

void readRows(DelimitedReader& rows, const TableHeader& header, Collector& collector) {
    for (TableHeader::Row row; rows.at < rows.text.size() || !collector.holdsEnd();) {
        std::size_t start = rows.at;
        const Status status = rows.next(row);
        if (rows.at == rows.text.size() && collector.readMore(rows.text, start)) {
            rows.at = start;
        } else if (status == Status::Ok) {
            header.read(row, start, collector);
        } else if (status == Status::TooManyCells) {
            collector.fail(start, Message("the row has more than the limit of %1 cells", limits::columns));
        } else {
            collector.fail(start,
                           Message("a cell's quotation marks do not pair up. One within a cell must be doubled"));
        }
    }
}

void readWholeNote(std::string_view text, Collector& collector) {
    for (std::size_t start = 0; collector.readMore(text, start);) {
    }
    collector.nameFormat(translatable("Text"));
    collector.nameByFile();
    collector.take(0, [&] { return cutPairs(text, {.id = collector.stem()}, collector.options()); });
}

void readTable(std::string_view text, Collector& collector) {
    const ReadOptions& options = collector.options();
    TableOutline outline;
    for (const bool ofWholeNotes : {false, true}) {
        for (const char separator : {',', '\t', ';', '|'}) {
            DelimitedReader rows{text, separator};
            if (const auto header = findHeader(rows, ofWholeNotes, outline, collector)) {
                collector.nameFormat(header->formatName(separator == '\t' ? "TSV" : "CSV"));
                collector.numberRepeats();
                readRows(rows, *header, collector);
                return;
            }
        }
    }
    if (stripped(text).starts_with("```")) {
        collector.fail(0, Message("the text is in a Markdown code fence. Delete the lines of three backticks"));
    }
    // The rows of a table whose headers are unknown must not be taken for one note.
    const bool namedAsTable = isAmong(endingOf(collector.file()), {".csv", ".tsv"});
    if (!namedAsTable && (holdsBothTexts(text, options) || hasEitherSection(text, options))) {
        readWholeNote(text, collector);
        return;
    }
    if (!namedAsTable && options.onUnclearNote && outline.headers.empty()) {
        options.onUnclearNote(shortLinesOf(text));
    }
    collector.fail(0, Message("unknown format: not JSON, XML or a note with the usual headings, and %1",
                              TableHeader::whyNone(options, outline)));
}

bool looksLikeText(std::string_view text) {
    return text.substr(0, text.find('\n')).find('\0') == std::string_view::npos;
}

} // namespace

const Format tableFormat{looksLikeText, readTable};

} // namespace revprobe
