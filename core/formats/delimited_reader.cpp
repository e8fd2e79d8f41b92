#include "core/formats/delimited_reader.h"

#include "core/formats/limits.h"

#include <algorithm>

namespace revprobe {
namespace {

/// Passes `byte` if it comes next.
bool skip(DelimitedReader& reader, char byte) {
    if (reader.at == reader.text.size() || reader.text[reader.at] != byte) {
        return false;
    }
    ++reader.at;
    return true;
}

/// Starts after the opening quotation mark. False if there is no closing one.
bool readQuoted(DelimitedReader& reader, std::string& cell) {
    while (true) {
        const std::size_t closing = std::min(reader.text.find('"', reader.at), reader.text.size());
        cell += reader.text.substr(reader.at, closing - reader.at);
        reader.at = closing;
        if (!skip(reader, '"')) {
            return false;
        }
        if (!skip(reader, '"')) {
            return true;
        }
        cell += '"';
    }
}

bool readCell(DelimitedReader& reader, std::string& cell) {
    const auto endsCell = [&](char byte) { return byte == reader.separator || byte == '\r' || byte == '\n'; };
    const std::size_t start = reader.at;
    while (skip(reader, ' ')) {
    }
    if (skip(reader, '"')) {
        if (!readQuoted(reader, cell)) {
            return false;
        }
        while (skip(reader, ' ') || (reader.separator != '\t' && skip(reader, '\t'))) {
        }
        if (reader.at == reader.text.size() || endsCell(reader.text[reader.at])) {
            return true;
        }
        if (!reader.looseQuotes) {
            return false;
        }
    }
    const std::string_view rest = reader.text.substr(start);
    cell.assign(rest.begin(), std::ranges::find_if(rest, endsCell));
    reader.at = start + cell.size();
    return true;
}

} // namespace

DelimitedReader::Status DelimitedReader::next(std::vector<std::string>& row) {
    row.clear();
    do {
        if (spaced && !row.empty()) {
            skip(*this, ' ');
        }
        if (row.size() == limits::columns) {
            return Status::TooManyCells;
        }
        if (!readCell(*this, row.emplace_back())) {
            return Status::UnpairedQuote;
        }
    } while (skip(*this, separator));
    skip(*this, '\r');
    skip(*this, '\n');
    return Status::Ok;
}

} // namespace revprobe
