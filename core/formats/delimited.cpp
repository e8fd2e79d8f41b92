#include "core/formats/delimited_reader.h"
#include "core/formats/formats.h"
#include "core/formats/limits.h"
#include "core/formats/table.h"

#include <algorithm>

namespace revprobe {
namespace {

using Status = DelimitedReader::Status;

/// Leaves the reader after the header.
std::optional<TableHeader> findHeader(DelimitedReader& rows, TableOutline& outline, Collector& collector) {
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
            if (auto header = TableHeader::of(row, collector.options())) {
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

void readTable(std::string_view text, Collector& collector) {
    TableOutline outline;
    for (const char separator : {',', '\t', ';', '|'}) {
        DelimitedReader rows{text, separator};
        if (const auto header = findHeader(rows, outline, collector)) {
            collector.nameFormat(header->formatName(separator == '\t' ? "TSV" : "CSV"));
            readRows(rows, *header, collector);
            return;
        }
    }
    collector.fail(0, Message("unknown format: not JSON or XML, and %1", TableHeader::whyNone(collector.options())));
}

bool looksLikeText(std::string_view text) {
    return text.substr(0, text.find('\n')).find('\0') == std::string_view::npos;
}

} // namespace

const Format tableFormat{looksLikeText, readTable};

} // namespace revprobe
