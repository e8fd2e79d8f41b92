#include "core/research/extra_features.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/evidence/catalogue.h"
#include "core/formats/delimited_reader.h"
#include "core/formats/encoding.h"
#include "core/text/offsets.h"
#include "core/text/pieces.h"
#include "core/text/words.h"

#include <charconv>
#include <cmath>

namespace revprobe {
namespace {

using Cells = std::vector<std::string>;

template <typename Number>
Number numberIn(const Cells& row, const Cells& header, std::size_t column) {
    std::string_view cell = withoutBlanks(row[column]);
    if (cell.ends_with(".0")) {
        cell.remove_suffix(2); // As pandas may write an offset.
    }
    Number number = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    if (error != std::errc() || end != cell.data() + cell.size() || !std::isfinite(number)) {
        throw Error("the column \"%1\" needs a number, with a point for decimals", header[column]);
    }
    return number;
}

/// The numbers of "doc", "start" and "end", and then of the features.
std::vector<std::size_t> columnsIn(const Cells& header) {
    std::vector<std::size_t> columns;
    for (const char* name : {"doc", "start", "end"}) {
        if (columns.emplace_back(std::ranges::find(header, name) - header.begin()) == header.size()) {
            throw Error("the columns, with commas between them, must include doc, start and end");
        }
    }
    // So that the `tokens` export can be added to. Its label and its score would give the answer away.
    const std::set<std::string> noFeatures{"",      "doc",   "start",   "end",     "token", "token_id", "text",
                                           "label", "score", "flagged", "outcome", "split", "notice"};
    for (std::size_t column = 0; column < header.size(); ++column) {
        if (!header[column].empty() && std::ranges::count(header, header[column]) > 1) {
            throw Error("two columns are called \"%1\"", header[column]);
        }
        if (!noFeatures.contains(header[column])) {
            columns.push_back(column);
        }
    }
    return columns;
}

} // namespace

ExtraFeatures ExtraFeatures::read(const std::filesystem::path& file) {
    constexpr std::size_t firstFeature = 3;
    ExtraFeatures all;
    all.file_ = file;
    const std::string text = decodeToUtf8(readFile(file));
    all.identity_ = sha256(text).substr(0, 16);
    // The header's first names are plain words, so what follows one is the separator.
    const std::size_t separator = text.find_first_of(",;\t");
    DelimitedReader reader{.text = text, .separator = separator == std::string::npos ? ',' : text[separator]};
    Cells header;
    std::vector<std::size_t> columns;
    int line = 1;
    try {
        for (Cells row; reader.at < text.size(); ++line) {
            if (reader.next(row) != DelimitedReader::Status::Ok) {
                throw Error("a quotation mark is not closed, or the row is too long");
            }
            if (std::ranges::all_of(row, [](const std::string& cell) { return withoutBlanks(cell).empty(); })) {
                continue;
            }
            if (header.empty()) {
                std::ranges::transform(row, std::back_inserter(header),
                                       [](const std::string& name) { return foldCase(withoutBlanks(name)); });
                columns = columnsIn(header);
                continue;
            }
            if (row.size() != header.size()) {
                throw Error("it has %1 cells, and the header %2", row.size(), header.size());
            }
            Row& added = all.byId_[row[columns[0]]].emplace_back(
                line, Span{numberIn<int>(row, header, columns[1]), numberIn<int>(row, header, columns[2])});
            for (const std::size_t column : std::span(columns).subspan(firstFeature)) {
                added.values.push_back(numberIn<float>(row, header, column));
            }
        }
    } catch (const Error& error) {
        throw Error("%1, row %2: %3.", file, line, error.message());
    }
    if (columns.size() <= firstFeature) {
        throw Error("%1: it has no column of features.", file);
    }
    for (const std::size_t column : std::span(columns).subspan(firstFeature)) {
        all.columns_.push_back(extraPrefix + header[column]);
    }
    return all;
}

void ExtraFeatures::addTo(Example& example) const {
    const auto found = byId_.find(example.document->id);
    if (found == byId_.end()) {
        throw Error("%1 has no row for the pair %2.", file_, example.document->id);
    }
    const TextOffsets summary(example.document->summary);
    std::vector<std::vector<const Row*>> rowsOfToken(example.tokens.size());
    for (const Row& row : found->second) {
        if (row.span.start < 0 || row.span.end < row.span.start || row.span.end > summary.size()) {
            throw Error("%1, row %2: %3", file_, row.line,
                        Message("The span %1 to %2 is not within the summary.", row.span.start, row.span.end));
        }
        for (std::size_t token = 0; token < rowsOfToken.size(); ++token) {
            if (example.tokens[token].span.overlaps(row.span)) {
                rowsOfToken[token].push_back(&row);
            }
        }
    }
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        example.features.compute(columns_[column], [&](int token) {
            float mean = 0;
            for (const Row* row : rowsOfToken[token]) {
                mean += row->values[column] / static_cast<float>(rowsOfToken[token].size());
            }
            return mean;
        });
    }
}

} // namespace revprobe
