#pragma once

#include "core/formats/delimited_reader.h"
#include "core/lexicon/vocabulary/line_reader.h"

#include <array>

namespace revprobe {

using Cells = std::vector<std::string>;

/// Cuts a row into stripped cells. Quotes that do not span a cell, as in `"Boxer" fracture`, are text unless `strict`.
DelimitedReader::Status splitCells(std::string_view row, char separator, Cells& cells, bool strict = false);

/// How a table of terms is laid out.
struct TableLayout {
    enum Role { Term, Type, Id, Synonyms, Parents, TreeNumbers, Obsolete, RoleCount };
    static constexpr int absent = -1;

    char separator = '\t';
    Cells header = {}; ///< Empty if there is none. What stands above it is a title.
    std::array<int, RoleCount> columns{0, 1, 2, absent, absent, absent, absent};
};

/// Judges by the first lines, and takes none of them. Fails if a header has no column of terms.
TableLayout findLayout(const LineReader& lines);

} // namespace revprobe
