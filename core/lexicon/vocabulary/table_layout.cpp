#include "core/lexicon/vocabulary/table_layout.h"

#include "core/lexicon/vocabulary/entity_types.h"
#include "core/text/pieces.h"

namespace revprobe {
namespace {

constexpr std::size_t sampleSize = 20;
constexpr std::string_view separators = "\t,;|";

/// By role, the names of its column, the likeliest first.
constexpr std::array<std::string_view, TableLayout::RoleCount> columnNames{
    "term terms name preferredlabel label str string text",
    "type tui category",
    "conceptid cui id code concept",
    "synonyms synonym aliases",
    "parents parent parentid parentcode parentname subclassof isa broader",
    "treenumber treenumbers",
    "obsolete deprecated",
};

/// The place of the cell's name in `names`. "mesh_name" counts as "name", but after every exact name.
std::optional<int> rankOf(std::string_view cell, std::string_view names) {
    const std::string whole = plainName(cell);
    const bool isOfAnother = whole.starts_with("parent");
    const std::size_t cut = cell.find_first_of("_ ");
    const std::string rest = cut == cell.npos || isOfAnother ? "" : plainName(cell.substr(cut));
    for (int rank = 0; !names.empty(); ++rank) {
        if (const std::string_view name = takePiece(names, ' '); name == whole || name == rest) {
            return name == whole ? rank : rank + 100;
        }
    }
    return std::nullopt;
}

TableLayout asHeader(std::string_view line, char separator) {
    TableLayout layout{separator};
    splitCells(line.substr(line.starts_with('#') ? 1 : 0), separator, layout.header);
    for (std::size_t role = 0; role < columnNames.size(); ++role) {
        std::optional<int> best;
        layout.columns[role] = TableLayout::absent;
        for (int column = 0; column < std::ssize(layout.header); ++column) {
            if (const auto rank = rankOf(layout.header[column], columnNames[role]); rank && (!best || rank < best)) {
                best = rank;
                layout.columns[role] = column;
            }
        }
    }
    return layout;
}

/// One known name makes a header only at the top, and only if it cannot be a term such as "full term".
bool isConvincing(const TableLayout& layout, bool atTop) {
    const auto known = std::ranges::count_if(layout.columns, [](int column) { return column != TableLayout::absent; });
    const int term = layout.columns[TableLayout::Term];
    return known > 1 || (atTop && term != TableLayout::absent && layout.header[term].find(' ') == std::string::npos);
}

bool hasTypeSecond(std::string_view line, char separator) {
    Cells cells;
    return splitCells(line, separator, cells) == DelimitedReader::Status::Ok && cells.size() > 1 &&
           (cells[1].empty() || typeOfLabel(cells[1]));
}

/// Without a header, a comma may as well be part of a term, as in "Leukemia, Acute".
char separatorOf(const std::vector<std::string_view>& rows, const std::filesystem::path& file) {
    if (std::ranges::any_of(rows, [](std::string_view row) { return row.find('\t') != row.npos; })) {
        return '\t';
    }
    for (const char separator : separators) {
        const auto typed = std::ranges::count_if(rows, [&](auto row) { return hasTypeSecond(row, separator); });
        if (2 * typed > std::ssize(rows)) {
            return separator;
        }
    }
    return plainName(file.extension().string()) == "csv" ? ',' : '\t';
}

} // namespace

DelimitedReader::Status splitCells(std::string_view row, char separator, Cells& cells, bool strict) {
    const auto status = DelimitedReader{.text = row, .separator = separator, .looseQuotes = !strict}.next(cells);
    // The last separator of a row opens no cell, and the cell of an open quote is not whole.
    if (status != DelimitedReader::Status::Ok || row.ends_with(separator)) {
        cells.pop_back();
    }
    for (std::string& cell : cells) {
        cell = withoutBlanks(cell);
    }
    return status;
}

TableLayout findLayout(const LineReader& lines) {
    std::vector<std::string_view> rows;
    for (std::string_view head = lines.head(); !head.empty() && rows.size() < sampleSize;) {
        const std::string_view line = head.substr(0, head.find_first_of("\r\n"));
        head.remove_prefix(std::min(line.size() + 1, head.size()));
        for (const char separator : separators) {
            TableLayout layout = asHeader(line, separator);
            const bool mayStandAlone = rows.empty() && !line.starts_with('#') &&
                                       (layout.header.size() > 1 || line.find_first_of(separators) == line.npos);
            if (layout.header.size() + (mayStandAlone ? 1 : 0) < 2 || !isConvincing(layout, mayStandAlone)) {
                continue;
            }
            if (layout.columns[TableLayout::Term] == TableLayout::absent) {
                throw Error(R"(%1: the header has no column of terms; name one "term")", lines.file());
            }
            return layout;
        }
        if (!withoutBlanks(line).empty() && !line.starts_with('#')) {
            rows.push_back(line);
        }
    }
    return {separatorOf(rows, lines.file())};
}

} // namespace revprobe
