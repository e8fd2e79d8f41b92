#include "core/formats/formats.h"
#include "core/formats/limits.h"
#include "core/formats/table.h"

#include <algorithm>

namespace revprobe {
namespace {

/// Rows as RFC 4180 has them, with any separator and any line ends. Cells come out exactly as they are.
struct RowReader {
    std::string_view text;
    char separator;
    std::size_t at = 0;
    bool spaced = false; ///< A space follows each separator, and belongs to it.

    /// False if a quotation mark is not closed, text follows the closing one, or the cells are too many.
    bool next(TableHeader::Row& row) {
        row.clear();
        do {
            at += spaced && !row.empty() && text.substr(at).starts_with(' ') ? 1 : 0;
            if (!readCell(row.emplace_back()) || row.size() > limits::columns) {
                return false;
            }
        } while (passSeparator());
        at += at > 0 && text.substr(at - 1).starts_with("\r\n") ? 1 : 0;
        return true;
    }

    /// Or else a line's end.
    bool passSeparator() {
        const bool found = text.substr(at).starts_with(separator);
        at = std::min(at + 1, text.size());
        return found;
    }

    bool readCell(std::string& cell) {
        const std::string ends{separator, '\r', '\n'};
        const std::size_t first = text.find_first_not_of(' ', at);
        if (first == std::string_view::npos || text[first] != '"') {
            cell = text.substr(at, text.find_first_of(ends, at) - at);
            at += cell.size();
            return true;
        }
        for (at = first; at < text.size() && text[at] == '"';) {
            const std::size_t closing = text.find('"', at + 1);
            if (closing == std::string_view::npos) {
                at = text.size();
                return false;
            }
            cell.append(at == first ? "" : "\"").append(text.substr(at + 1, closing - at - 1));
            at = closing + 1;
        }
        at = std::min(text.find_first_not_of(' ', at), text.size());
        return at == text.size() || ends.find(text[at]) != std::string::npos;
    }
};

/// Leaves the reader after the header.
std::optional<TableHeader> findHeader(RowReader& rows, TableOutline& outline, Collector& collector) {
    TableHeader::Row row;
    for (int above = 0; above <= mostRowsAboveHeader && rows.at < rows.text.size(); ++above) {
        const std::size_t start = rows.at;
        if (!rows.next(row)) {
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

void readRows(RowReader& rows, const TableHeader& header, Collector& collector) {
    for (TableHeader::Row row; rows.at < rows.text.size() || !collector.holdsEnd();) {
        std::size_t start = rows.at;
        const bool isSound = rows.next(row);
        if (rows.at == rows.text.size() && collector.readMore(rows.text, start)) {
            rows.at = start;
        } else if (isSound) {
            header.read(row, start, collector);
        } else if (row.size() > limits::columns) {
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
        RowReader rows{text, separator};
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
